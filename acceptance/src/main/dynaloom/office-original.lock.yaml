# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: office-original
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Badge:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Badge:
        role: main
        partition: BADGE#{id:long:raw}
        sort: BADGE
        handMade: true
  Desk:
    revision: 1
    id: [id]
    attributes:
      floor: {type: int}
      id: {type: long}
      kind: {type: string}
      pin: {type: string}
    rows:
      Desk:
        role: main
        partition: Desk#{id:long}
        sort: Desk#{id:long}
        indexes:
          GSI1:
            partition: Desk#onFloor#{floor:int}
            sort: Desk#{id:long}
    aggregates:
      Desk.aggregate.perFloor:
        partition: _aggregate#Desk#perFloor#{floor:int}
        sort: _aggregate
  Person:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      level: {type: enum, constants: [JUNIOR, SENIOR, TRAINEE]}
      name: {type: string}
      team: {type: string}
      version: {type: long}
    rows:
      Person:
        role: main
        partition: Person#{id:long}
        sort: Person#{id:long}
      Person.history:
        role: history
        partition: _history#Person#{id:long}
        sort: v#{version:long:sorted}#
      Person.lookup.ofTeam:
        role: lookup
        partition: _lookup#Person#ofTeam#{team:text}
        sort: Person#{id:long}
  Seat:
    revision: 1
    id: [person, desk]
    edge:
      nodes: [Person, Desk]
      enforced: true
    attributes:
      desk: {type: long}
      fixed: {type: boolean}
      hour: {type: int}
      minute: {type: int}
      person: {type: long}
    rows:
      Seat:
        role: main
        partition: Person#{person:long}
        sort: Desk#{desk:long}
      Seat.mirror:
        role: mirror
        partition: Desk#{desk:long}
        sort: Person#{person:long}
patterns:
  Desk.onFloor: GSI1
  Desk.withEdges: table
  Person.history: table
  Person.ofTeam: table
  Person.withEdges: table
  Seat.from: table
  Seat.to: table
