# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: office-finished
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Badge:
    revision: 3
    fingerprints: [fc59479c7, f8f8c7c14]
    floor: 2
    id: [id]
    attributes:
      first: {type: string}
      id: {type: long}
      last: {type: string, optional: true}
    rows:
      Badge:
        role: main
        partition: BADGE#{id:long:raw}
        sort: BADGE
        handMade: true
    retired: [digest2, name]
    oldestReadable: 2
    superseded: [digest2, name]
  Desk:
    revision: 3
    fingerprints: [fd6511527, f80872ae5]
    floor: 2
    id: [id]
    attributes:
      floor: {type: int}
      id: {type: long}
      kind_v2: {type: enum, constants: [SITTING, STANDING]}
      label: {type: string}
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
    retired: [digest2, digest2_2, kind]
    storedNames:
      kind: kind_v2
    oldestReadable: 2
    superseded: [digest2, digest2_2, kind]
  Person:
    revision: 3
    fingerprints: [ffccdf43e, fc5566fa6]
    floor: 2
    id: [id]
    version: version
    attributes:
      first: {type: string}
      id: {type: long}
      last: {type: string, optional: true}
      level_v2: {type: enum, constants: [JUNIOR, SENIOR]}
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
    retired: [digest2, digest2_2, level, name]
    storedNames:
      level: level_v2
    oldestReadable: 2
    superseded: [digest2, digest2_2, level, name]
  Seat:
    revision: 3
    fingerprints: [f97dc0f93, f5b4e8c78]
    floor: 2
    id: [person, desk]
    edge:
      nodes: [Person, Desk]
      enforced: true
    attributes:
      at: {type: local_time}
      desk: {type: long}
      fixed: {type: boolean}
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
    retired: [digest2, hour, minute]
    oldestReadable: 2
    superseded: [digest2, hour, minute]
patterns:
  Desk.onFloor: GSI1
  Desk.withEdges: table
  Person.history: table
  Person.ofTeam: table
  Person.withEdges: table
  Seat.from: table
  Seat.to: table
