# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: types
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
types:
  Blob:
    revision: 1
    id: [digest]
    attributes:
      digest: {type: bytes}
      name: {type: string}
    rows:
      Blob:
        role: main
        partition: Blob#{digest:binary}
        sort: Blob#{digest:binary}
  Compound:
    revision: 1
    id: [color, at, uuid, text, number, flag, decimal]
    attributes:
      at: {type: instant}
      color: {type: enum, constants: [GREEN, RED]}
      decimal: {type: big_decimal}
      flag: {type: boolean}
      number: {type: long}
      text: {type: string}
      uuid: {type: uuid}
    rows:
      Compound:
        role: main
        partition: Compound#{color:text}#{at:instant}#{uuid:uuid}#{text:text}#{number:long}#{flag:boolean}#{decimal:decimal}
        sort: Compound#{color:text}#{at:instant}#{uuid:uuid}#{text:text}#{number:long}#{flag:boolean}#{decimal:decimal}
  Containers:
    revision: 1
    id: [id]
    attributes:
      byEnum: {type: map}
      byEnum{key}: {type: enum, constants: [GREEN, RED]}
      byEnum{value}: {type: list}
      byEnum{value}[]: {type: local_date}
      byNumber: {type: map}
      byNumber{key}: {type: int}
      byNumber{value}: {type: boolean}
      byText: {type: map}
      byText{key}: {type: string}
      byText{value}: {type: set}
      byText{value}[]: {type: string}
      colors: {type: set}
      colors[]: {type: enum, constants: [GREEN, RED]}
      flags: {type: set}
      flags[]: {type: boolean}
      id: {type: int}
      list: {type: list}
      list[]: {type: string}
      nullable: {type: set, optional: true}
      nullable[]: {type: long}
      numbers: {type: set}
      numbers[]: {type: big_decimal}
      optional: {type: set, optional: true}
      optional[]: {type: string}
      sets: {type: list}
      sets[]: {type: set}
      sets[][]: {type: int}
      strings: {type: set}
      strings[]: {type: string}
    rows:
      Containers:
        role: main
        partition: Containers#{id:int}
        sort: Containers#{id:int}
  Customer:
    revision: 1
    id: [id]
    attributes:
      active: {type: boolean}
      address: {type: record, optional: true}
      address.city: {type: string}
      address.number: {type: int}
      id: {type: long}
      nickname: {type: string, optional: true}
    rows:
      Customer:
        role: main
        partition: Customer#{id:long}
        sort: Customer#{id:long}
  Legacy:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      color: {type: enum, default: RED, constants: [GREEN, RED]}
      count: {type: long, default: '7'}
      id: {type: int}
      n: {type: string}
      notes: {type: list, default: ''}
      notes[]: {type: string}
      price: {type: big_decimal as string, optional: true}
      since: {type: instant, default: '2024-05-20T07:05:29Z'}
    rows:
      Legacy:
        role: main
        partition: Legacy#{id:int}
        sort: Legacy#{id:int}
  Nesting:
    revision: 1
    id: [id]
    attributes:
      currency: {type: string}
      id: {type: string}
      payment: {type: sealed, constants: [Card, Split, cash]}
      payment<Card>.last4: {type: string}
      payment<Split>.first: {type: repeat of payment}
      payment<Split>.second: {type: repeat of payment, optional: true}
      refunds: {type: list}
      refunds[]: {type: sealed, constants: [Card, Split, cash]}
      refunds[]<Card>.last4: {type: string}
      refunds[]<Split>.first: {type: 'repeat of refunds[]'}
      refunds[]<Split>.second: {type: 'repeat of refunds[]', optional: true}
      sentence: {type: list}
      sentence[]: {type: string}
      tree: {type: record}
      tree.children: {type: list}
      tree.children[]: {type: repeat of tree}
      tree.labels: {type: set}
      tree.labels[]: {type: string}
      tree.weight: {type: double}
    rows:
      Nesting:
        role: main
        partition: Nesting#{id:text}
        sort: Nesting#{id:text}
  Primitives:
    revision: 1
    id: [id]
    attributes:
      flag: {type: boolean}
      id: {type: int}
      large: {type: long}
      letter: {type: char}
      precise: {type: double}
      single: {type: float}
      small: {type: short}
      tiny: {type: byte}
    rows:
      Primitives:
        role: main
        partition: Primitives#{id:int}
        sort: Primitives#{id:int}
  Scalars:
    revision: 1
    id: [id]
    attributes:
      boxed: {type: int, optional: true}
      bytes: {type: bytes}
      color: {type: enum, constants: [GREEN, RED]}
      decimal: {type: big_decimal}
      id: {type: string}
      integer: {type: big_integer}
      maybe: {type: string, optional: true}
      text: {type: string}
      uuid: {type: uuid}
    rows:
      Scalars:
        role: main
        partition: Scalars#{id:text}
        sort: Scalars#{id:text}
  Times:
    revision: 1
    id: [id]
    attributes:
      date: {type: local_date}
      dateTime: {type: local_date_time}
      duration: {type: duration}
      id: {type: int}
      instant: {type: instant}
      monthDay: {type: month_day}
      offset: {type: zone_offset}
      offsetDateTime: {type: offset_date_time}
      offsetTime: {type: offset_time}
      period: {type: period}
      time: {type: local_time}
      year: {type: year}
      yearMonth: {type: year_month}
      zone: {type: zone_id}
      zoned: {type: zoned_date_time}
    rows:
      Times:
        role: main
        partition: Times#{id:int}
        sort: Times#{id:int}
patterns: {}
