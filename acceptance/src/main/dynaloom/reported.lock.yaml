# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: reported
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
predicates: [Pal, Wish]
indexes:
  GSI1: {partition: GSI1PK, sort: volumes, numeric: [volumes]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, id]}
  GSI4: {partition: GSI4PK, sort: GSI4SK, projects: [_type, id]}
types:
  Book:
    revision: 1
    id: [isbn]
    attributes:
      author: {type: string}
      isbn: {type: string}
      shelf: {type: string}
      title: {type: string}
    rows:
      Book:
        role: main
        partition: Book#{isbn:text}
        sort: Book#{isbn:text}
        indexes:
          GSI2:
            partition: Book#byAuthor#{author:text}
            sort: Book#{title:text:sorted}#{isbn:text}
      Book.lookup.byShelf:
        role: lookup
        partition: _lookup#Book#byShelf#{shelf:text}
        sort: Book#{isbn:text}
  Branch:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      phone: {type: string}
      volumes: {type: long, default: '0'}
      worth: {type: long, default: '0'}
    rows:
      Branch:
        role: main
        partition: Branch#{id:long}
        sort: Branch#{id:long}
        indexes:
          GSI1:
            partition: Branch#largest#{city:text}
            sort: '{volumes:long:raw}'
  Desk:
    revision: 1
    id: [branchId, number]
    parents:
      branchId:
        node: Branch
        attributes: [branchId]
    attributes:
      branchId: {type: long}
      label: {type: string}
      number: {type: int}
    rows:
      Desk:
        role: main
        partition: Desk#{branchId:long}#{number:int}
        sort: Desk#{branchId:long}#{number:int}
  Donor:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Donor:
        role: main
        partition: Donor#{id:long}
        sort: Donor#{id:long}
  Loan:
    revision: 1
    id: [reader, isbn]
    edge:
      nodes: [Reader, Book]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      due: {type: local_date}
      isbn: {type: string}
      reader: {type: long}
      title: {type: string}
    rows:
      Loan:
        role: main
        partition: Reader#{reader:long}
        sort: Book#{isbn:text}
      Loan.mirror:
        role: mirror
        partition: Book#{isbn:text}
        sort: Reader#{reader:long}
  Mixture:
    revision: 1
    id: [id]
    attributes:
      absent: {type: string, optional: true}
      answers: {type: map}
      answers{key}: {type: string}
      answers{value}: {type: list}
      answers{value}[]: {type: boolean}
      at: {type: local_date_time}
      id: {type: uuid}
      labels: {type: set}
      labels[]: {type: string}
      length: {type: duration}
      none: {type: set}
      none[]: {type: int}
      payment: {type: sealed, constants: [Card]}
      payment<Card>.expires: {type: year}
      payment<Card>.last4: {type: string}
      price: {type: big_decimal}
    rows:
      Mixture:
        role: main
        partition: Mixture#{id:uuid}
        sort: Mixture#{id:uuid}
  Note:
    revision: 1
    id: [chapter, page]
    attributes:
      chapter: {type: long}
      page: {type: int}
      text: {type: string, default: ''}
    rows:
      Note:
        role: main
        partition: Note#{chapter:long}
        sort: Note#{page:int:sorted}#
  Pal:
    revision: 1
    id: [one, other]
    edge:
      nodes: [Reader, Reader]
      symmetric: true
      enforced: true
    attributes:
      closeness: {type: int}
      one: {type: long}
      other: {type: long}
    rows:
      Pal:
        role: main
        partition: Reader#{one:long}
        sort: Pred#Pal#Reader#{other:long}
  Patron:
    revision: 1
    id: [donorId, branchId]
    edge:
      nodes: [Donor, Branch]
      enforced: true
      copies:
        phone: {end: to, source: phone}
    attributes:
      branchId: {type: long}
      donorId: {type: long}
      phone: {type: string}
    rows:
      Patron:
        role: main
        partition: Donor#{donorId:long}
        sort: Branch#{branchId:long}
      Patron.mirror:
        role: mirror
        partition: Branch#{branchId:long}
        sort: Donor#{donorId:long}
  Reader:
    revision: 1
    id: [id]
    attributes:
      email: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      Reader:
        role: main
        partition: Reader#{id:long}
        sort: Reader#{id:long}
      Reader.unique.email:
        role: guard
        partition: _unique#Reader#email#{email:text}
        sort: _unique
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
  Visit:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      minutes: {type: int}
      room: {type: string}
    rows:
      Visit:
        role: main
        partition: Visit#{id:long}
        sort: Visit#{id:long}
    aggregates:
      Visit.aggregate.perRoom:
        partition: _aggregate#Visit#perRoom#{room:text}
        sort: _aggregate
        summed: [minutes]
        indexes:
          GSI2:
            partition: _aggregate#Visit#perRoom
            sort: _aggregate#{desc(_count):long:sorted}#
  Volume:
    revision: 1
    id: [id]
    parents:
      branchId:
        node: Branch
        attributes: [branchId]
        copies:
          city: {source: city}
        totals:
          volumes: {}
          worth: {sum: price, when: lost = false}
      donorId:
        node: Donor
        attributes: [donorId]
        copies:
          donorName: {source: name}
    eventual: [city]
    attributes:
      branchId: {type: long}
      city: {type: string}
      donorId: {type: long, optional: true}
      donorName: {type: string, optional: true}
      id: {type: long}
      lost: {type: boolean}
      price: {type: long}
      state: {type: string}
    rows:
      Volume:
        role: main
        partition: Volume#{id:long}
        sort: Volume#{id:long}
        indexes:
          GSI2:
            partition: Volume#inCity#{city:text}
            sort: Volume#{id:long}
          GSI3:
            partition: Volume#byBranchId#{branchId:long}
            sort: Volume#{id:long}
          GSI4:
            partition: Volume#byDonorId#{donorId:long}
            sort: Volume#{id:long}
  Wish:
    revision: 1
    id: [reader, isbn]
    edge:
      nodes: [Reader, Book]
    attributes:
      isbn: {type: string}
      reader: {type: long}
    rows:
      Wish:
        role: main
        partition: Reader#{reader:long}
        sort: Pred#Wish#Book#{isbn:text}
        indexes:
          GSI2:
            partition: Book#{isbn:text}
            sort: Pred#Wish#Reader#{reader:long}
patterns:
  Book.byAuthor: GSI2
  Book.byShelf: table
  Book.withEdges: table
  Branch.largest: GSI1
  Branch.withEdges: table
  Donor.withEdges: table
  Loan.from: table
  Loan.to: table
  Note.all: table
  Note.ofChapter: table
  Pal.from: table
  Patron.from: table
  Patron.to: table
  Reader.withEdges: table
  Rule.history: table
  Visit.busiest: GSI2
  Volume.byBranchId: GSI3
  Volume.byDonorId: GSI4
  Volume.inCity: GSI2
  Wish.from: table
  Wish.to: GSI2
