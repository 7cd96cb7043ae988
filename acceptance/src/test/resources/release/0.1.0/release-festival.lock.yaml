# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-festival
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
predicates: [FollowedBy, Follows, Friend, Gave, Met, Plays, Saw, Tipped]
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
  GSI4: {partition: GSI4PK, sort: GSI4SK}
  LSI1: {local: true, partition: PK, sort: LSI1SK}
types:
  Booking:
    revision: 1
    id: [band, stageSite, stageNumber]
    edge:
      nodes: [Group, Stage]
      enforced: true
    attributes:
      agent: {type: string}
      band: {type: string}
      fee: {type: long}
      stageNumber: {type: int}
      stageSite: {type: string}
    rows:
      Booking:
        role: main
        partition: Group#{band:text}
        sort: Pred#Plays#Stage#{stageSite:text}#{stageNumber:int}
        indexes:
          GSI1:
            partition: Booking#byAgent#{agent:text}
            sort: Booking#{fee:long:sorted}#{band:text}#{stageSite:text}#{stageNumber:int}
          GSI2:
            partition: Stage#{stageSite:text}#{stageNumber:int}
            sort: Pred#Plays#Group#{band:text}
  Fan:
    revision: 1
    id: [person, band]
    edge:
      nodes: [Person, Group]
      enforced: true
      copies:
        bandTitle: {end: to, source: label}
        name: {end: from, source: name}
    attributes:
      band: {type: string}
      bandTitle: {type: string}
      name: {type: string}
      person: {type: long}
    rows:
      Fan:
        role: main
        partition: Person#{person:long}
        sort: Group#{band:text}
      Fan.mirror:
        role: mirror
        partition: Group#{band:text}
        sort: Person#{person:long}
  Follow:
    revision: 1
    id: [follower, followed]
    edge:
      nodes: [Person, Person]
      enforced: true
    attributes:
      followed: {type: long}
      follower: {type: long}
    rows:
      Follow:
        role: main
        partition: Person#{follower:long}
        sort: Pred#Follows#Person#{followed:long}
      Follow.mirror:
        role: mirror
        partition: Person#{followed:long}
        sort: Pred#FollowedBy#Person#{follower:long}
  Friend:
    revision: 1
    id: [one, other]
    edge:
      nodes: [Person, Person]
      symmetric: true
      enforced: true
    attributes:
      closeness: {type: int}
      one: {type: long}
      other: {type: long}
    rows:
      Friend:
        role: main
        partition: Person#{one:long}
        sort: Pred#Friend#Person#{other:long}
  Gift:
    revision: 1
    id: [person, band, site, number]
    edge:
      nodes: [Person, Group, Stage]
      enforced: true
    attributes:
      band: {type: string}
      number: {type: int}
      person: {type: long}
      site: {type: string}
    rows:
      Gift:
        role: main
        partition: Person#{person:long}
        sort: Pred#Gave#Group#{band:text}#Stage#{site:text}#{number:int}
        indexes:
          GSI1:
            partition: Gift#to#{band:text}
            sort: Gift#{site:text}#{number:int}#{person:long}
      Gift.via:
        role: mirror
        partition: Person#{person:long}
        sort: Pred#Gave#Stage#{site:text}#{number:int}#Group#{band:text}
  Glance:
    revision: 1
    id: [person, band]
    edge:
      nodes: [Person, Group]
    attributes:
      band: {type: string}
      person: {type: long}
    rows:
      Glance:
        role: main
        partition: Person#{person:long}
        sort: Pred#Saw#Group#{band:text}
  Group:
    revision: 1
    id: [code]
    attributes:
      code: {type: string}
      contact: {type: string, optional: true}
      label: {type: string}
    rows:
      Group:
        role: main
        partition: Group#{code:text}
        sort: Group#{code:text}
      Group.unique.contact:
        role: guard
        partition: _unique#_shared#email#{fold(contact):text}
        sort: _unique
  Line:
    revision: 1
    id: [order, number]
    attributes:
      number: {type: int}
      order: {type: uuid}
      product: {type: string}
    rows:
      Line:
        role: main
        partition: Order#{order:uuid}
        sort: Line#{number:int:sorted}#
  Meeting:
    revision: 1
    id: [one, other, band]
    edge:
      nodes: [Person, Person, Group]
      symmetric: true
      enforced: true
    attributes:
      band: {type: string}
      one: {type: long}
      other: {type: long}
    rows:
      Meeting:
        role: main
        partition: Person#{one:long}
        sort: Pred#Met#Person#{other:long}#Group#{band:text}
      Meeting.via:
        role: mirror
        partition: Person#{one:long}
        sort: Pred#Met#Group#{band:text}#Person#{other:long}
  Order:
    revision: 1
    id: [orderId]
    version: version
    attributes:
      courier: {type: string, optional: true}
      customer: {type: long}
      orderId: {type: uuid}
      placedAt: {type: instant}
      reference: {type: string}
      status: {type: enum, constants: [OPEN, SHIPPED]}
      total: {type: big_decimal}
      version: {type: int}
    rows:
      Order:
        role: main
        partition: Order#{orderId:uuid}
        sort: Order#{orderId:uuid}
        indexes:
          GSI1:
            partition: inbox#{customer:long}
            sort: Order#{orderId:uuid}
            when: status = 'OPEN'
          GSI2:
            partition: Order#byCustomer#{customer:long}
            sort: Order#{status:text:sorted}#{placedAt:instant:sorted}#{orderId:uuid}
          GSI3:
            partition: Order#open#{shard(4):orderId:uuid}
            sort: Order#{placedAt:instant:sorted}#{orderId:uuid}
            when: status = 'OPEN'
          GSI4:
            partition: Order#byCourier#{courier:text}
            sort: Order#{orderId:uuid}
      Order.lookup.byReference:
        role: lookup
        partition: _lookup#Order#byReference#{reference:text}
        sort: Order#{orderId:uuid}
    aggregates:
      Order.aggregate.perCustomer:
        partition: _aggregate#Order#perCustomer#{customer:long}
        sort: _aggregate
        summed: [total]
  Person:
    revision: 2
    fingerprint: fbd4a4b54
    id: [id]
    attributes:
      allergy: {type: string, optional: true}
      email: {type: string}
      id: {type: long}
      name: {type: string}
      notes: {type: list}
      notes[]: {type: string}
      points: {type: int, default: '10'}
      skills: {type: set}
      skills[]: {type: string}
    rows:
      Person:
        role: main
        partition: Person#{id:long}
        sort: Person#{id:long}
        indexes:
          GSI1:
            partition: inbox#{id:long}
            sort: Person#{id:long}
          GSI2:
            partition: Person#byName#{name:text}
            sort: Person#{id:long}
            since: 2
      Person.unique.email:
        role: guard
        partition: _unique#_shared#email#{fold(email):text}
        sort: _unique
  Reading:
    revision: 1
    id: [sensor, at]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      at: {type: instant}
      decibels: {type: double}
      sensor: {type: string}
    rows:
      Reading:
        role: main
        partition: Reading#{sensor:text}#{day(at):instant}
        sort: Reading#{at:instant:sorted}#
    aggregates:
      Reading.aggregate.hourly:
        partition: _aggregate#Reading#hourly#{sensor:text}#{hour(at):instant}
        sort: _aggregate
        summed: [decibels]
        extremes: [decibels]
      Reading.aggregate.yearly:
        partition: _aggregate#Reading#yearly#{year(at):instant}
        sort: _aggregate
  Rule:
    revision: 1
    id: [code]
    version: version
    attributes:
      code: {type: string}
      text: {type: string}
      version: {type: long}
    rows:
      Rule:
        role: main
        partition: Rule#{code:text}
        sort: Rule#{code:text}
      Rule.history:
        role: history
        partition: _history#Rule#{code:text}
        sort: v#{version:long:sorted}#
  Sample:
    revision: 1
    id: [code]
    attributes:
      bytes: {type: bytes}
      code: {type: string}
      containers: {type: record}
      containers.blobs: {type: set}
      containers.blobs[]: {type: bytes}
      containers.flags: {type: set}
      containers.flags[]: {type: boolean}
      containers.list: {type: list}
      containers.list[]: {type: string}
      containers.map: {type: map}
      containers.map{key}: {type: enum, constants: [OPEN, SHIPPED]}
      containers.map{value}: {type: list}
      containers.map{value}[]: {type: local_date}
      containers.numbers: {type: set}
      containers.numbers[]: {type: long}
      containers.optional: {type: set, optional: true}
      containers.optional[]: {type: string}
      containers.strings: {type: set}
      containers.strings[]: {type: string}
      currency: {type: string}
      date: {type: local_date}
      dateTime: {type: local_date_time}
      decimal: {type: big_decimal}
      flag: {type: boolean}
      huge: {type: big_integer}
      instant: {type: instant}
      large: {type: long}
      letter: {type: char}
      maybe: {type: int, optional: true}
      medium: {type: int}
      moments: {type: record}
      moments.dateTime: {type: offset_date_time}
      moments.duration: {type: duration}
      moments.period: {type: period}
      moments.time: {type: offset_time}
      moments.zoned: {type: zoned_date_time}
      monthDay: {type: month_day}
      offset: {type: zone_offset}
      payments: {type: list}
      payments[]: {type: sealed, constants: [Card, cash]}
      payments[]<Card>.last4: {type: string}
      precise: {type: double}
      price: {type: big_decimal as string}
      sentence: {type: list}
      sentence[]: {type: string}
      single: {type: float}
      small: {type: short}
      status: {type: enum, constants: [OPEN, SHIPPED]}
      text: {type: string}
      time: {type: local_time}
      tiny: {type: byte}
      uuid: {type: uuid}
      year: {type: year}
      yearMonth: {type: year_month}
      zone: {type: zone_id}
    rows:
      Sample:
        role: main
        partition: Sample#{code:text}
        sort: Sample#{code:text}
        indexes:
          GSI1:
            partition: Sample#byScalars#{currency:text}
            sort: Sample#{medium:int:sorted}#{text:text:sorted}#{letter:text:sorted}#{flag:boolean:sorted}#{tiny:int:sorted}#{small:int:sorted}#{large:long:sorted}#{huge:decimal:sorted}#{single:decimal:sorted}#{precise:decimal:sorted}#{decimal:decimal:sorted}#{uuid:uuid:sorted}#{status:text:sorted}#{bytes:binary:sorted}#{code:text}
          GSI2:
            partition: Sample#byTimes#{currency:text}#{month(date):date}
            sort: Sample#{instant:instant:sorted}#{time:time:sorted}#{dateTime:date_time:sorted}#{year:int:sorted}#{yearMonth:year_month:sorted}#{monthDay:text:sorted}#{zone:text:sorted}#{code:text}
          GSI3:
            partition: Sample#withScalars#{text:text}#{letter:text}#{flag:boolean}#{tiny:int}#{small:int}#{medium:int}#{large:long}#{huge:decimal}#{single:decimal}#{precise:decimal}#{decimal:decimal}#{uuid:uuid}#{status:text}#{bytes:binary}
            sort: Sample#{code:text}
          GSI4:
            partition: Sample#withTimes#{instant:instant}#{date:date}#{time:time}#{dateTime:date_time}#{year:int}#{yearMonth:year_month}#{monthDay:text}#{zone:text}#{offset:text}
            sort: Sample#{code:text}
  Slot:
    revision: 1
    id: [day, number]
    attributes:
      day: {type: local_date}
      number: {type: int}
      title: {type: string}
    rows:
      Slot:
        role: main
        partition: Slot#{day:date}
        sort: Slot#{number:int:sorted}#
        indexes:
          LSI1:
            partition: Slot#{day:date}
            sort: Slot#{title:text:sorted}#{number:int}
  Stage:
    revision: 1
    id: [site, number]
    attributes:
      name: {type: string}
      number: {type: int}
      site: {type: string}
    rows:
      Stage:
        role: main
        partition: Stage#{site:text}#{number:int}
        sort: Stage#{site:text}#{number:int}
      Stage.unique.name:
        role: guard
        partition: _unique#Stage#name#{site:text}#{name:text}
        sort: _unique
  Tip:
    revision: 1
    id: [band, site, number, person]
    edge:
      nodes: [Group, Stage, Person]
      enforced: true
    attributes:
      band: {type: string}
      number: {type: int}
      person: {type: long}
      site: {type: string}
    rows:
      Tip:
        role: main
        partition: Group#{band:text}
        sort: Pred#Tipped#Stage#{site:text}#{number:int}#Person#{person:long}
      Tip.mirror:
        role: mirror
        partition: Stage#{site:text}#{number:int}
        sort: Pred#Tipped#Group#{band:text}#Person#{person:long}
      Tip.mirror.via:
        role: mirror
        partition: Stage#{site:text}#{number:int}
        sort: Pred#Tipped#Person#{person:long}#Group#{band:text}
      Tip.via:
        role: mirror
        partition: Group#{band:text}
        sort: Pred#Tipped#Person#{person:long}#Stage#{site:text}#{number:int}
patterns:
  Booking.byAgent: GSI1
  Booking.from: table
  Booking.to: GSI2
  Fan.from: table
  Fan.to: table
  Follow.from: table
  Follow.to: table
  Friend.from: table
  Gift.from: table
  Gift.fromTo: table
  Gift.fromVia: table
  Gift.to: GSI1
  Gift.toFrom: table
  Gift.toVia: GSI1
  Glance.from: table
  Group.withEdges: table
  Meeting.from: table
  Meeting.fromTo: table
  Meeting.fromVia: table
  Order.all: table
  Order.byCourier: GSI4
  Order.byCustomer: GSI2
  Order.byReference: table
  Order.open: GSI3
  Person.byName: GSI2
  Person.withEdges: table
  Reading.onDay: table
  Rule.history: table
  Sample.byScalars: GSI1
  Sample.byTimes: GSI2
  Sample.withScalars: GSI3
  Sample.withTimes: GSI4
  Slot.byTitle: LSI1
  Slot.ofDay: table
  Stage.withEdges: table
  Tip.from: table
  Tip.fromTo: table
  Tip.fromVia: table
  Tip.to: table
  Tip.toFrom: table
  Tip.toVia: table
  inbox: GSI1
  orderDetails: table
