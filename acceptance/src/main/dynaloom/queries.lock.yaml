# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: queries
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_ttl, _type, id, rank]}
types:
  Book:
    revision: 1
    id: [shelf, position]
    attributes:
      added: {type: instant}
      position: {type: int}
      shelf: {type: string}
    rows:
      Book:
        role: main
        partition: Shelf#{shelf:text}
        sort: Book#{position:int:sorted}#
        indexes:
          GSI1:
            partition: Book#byDay#{shelf:text}
            sort: Book#{day(added):instant:sorted}#{position:int:sorted}#
  Office:
    revision: 1
    id: [country, city, name]
    attributes:
      city: {type: string}
      country: {type: string}
      name: {type: string}
    rows:
      Office:
        role: main
        partition: Office#{country:text}
        sort: Office#{city:text:sorted}#{name:text:sorted}#
  Sample:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant}
      id: {type: int}
      series: {type: string}
      value: {type: long}
    rows:
      Sample:
        role: main
        partition: Sample#{id:int}
        sort: Sample#{id:int}
        indexes:
          GSI1:
            partition: Sample#byTime#{series:text}
            sort: Sample#{at:instant:sorted}#{id:int}
          GSI2:
            partition: Sample#byValue#{series:text}
            sort: Sample#{value:long:sorted}#{id:int}
  Shelf:
    revision: 1
    id: [shelf]
    attributes:
      room: {type: string}
      shelf: {type: string}
    rows:
      Shelf:
        role: main
        partition: Shelf#{shelf:text}
        sort: Shelf#{shelf:text}
  Ticket:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      assignee: {type: string, optional: true}
      id: {type: int}
      queue: {type: string}
      rank: {type: int}
      urgent: {type: boolean}
    rows:
      Ticket:
        role: main
        partition: Ticket#{id:int}
        sort: Ticket#{id:int}
        indexes:
          GSI1:
            partition: Ticket#inQueue#{queue:text}
            sort: Ticket#{rank:int:sorted}#{id:int}
          GSI2:
            partition: Ticket#ranked#{shard(4):id:int}
            sort: Ticket#{rank:int:sorted}#{id:int}
          GSI3:
            partition: Ticket#byAssignee#{assignee:text}
            sort: Ticket#{rank:int:sorted}#{id:int}
patterns:
  Book.byDay: GSI1
  Book.onShelf: table
  Office.inCountry: table
  Sample.byTime: GSI1
  Sample.byValue: GSI2
  Sample.takenOn: table
  Ticket.byAssignee: GSI3
  Ticket.inQueue: GSI1
  Ticket.ranked: GSI2
  Ticket.urgent: table
  shelfWithBooks: table
