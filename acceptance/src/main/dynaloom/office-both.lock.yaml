# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: office-both
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Badge:
    revision: 2
    fingerprints: [fc59479c7]
    id: [id]
    attributes:
      first: {type: string}
      id: {type: long}
      last: {type: string, optional: true}
      name: {type: string}
    rows:
      Badge:
        role: main
        partition: BADGE#{id:long:raw}
        sort: BADGE
        handMade: true
    upgrades:
      digest2:
        results: [first, last]
        sources: [name]
        since: 2
  Desk:
    revision: 2
    fingerprints: [fd6511527]
    id: [id]
    attributes:
      floor: {type: int}
      id: {type: long}
      kind: {type: string}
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
    upgrades:
      digest2:
        results: [label]
        inputs: [floor, id]
        since: 2
      digest2_2:
        results: [kind_v2]
        sources: [kind]
        since: 2
    storedNames:
      kind: kind_v2
  Person:
    revision: 2
    fingerprints: [ffccdf43e]
    id: [id]
    version: version
    attributes:
      first: {type: string}
      id: {type: long}
      last: {type: string, optional: true}
      level: {type: enum, constants: [JUNIOR, SENIOR, TRAINEE]}
      level_v2: {type: enum, constants: [JUNIOR, SENIOR]}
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
    upgrades:
      digest2:
        results: [level_v2]
        sources: [level]
        since: 2
      digest2_2:
        results: [first, last]
        sources: [name]
        since: 2
    storedNames:
      level: level_v2
  Seat:
    revision: 2
    fingerprints: [f97dc0f93]
    id: [person, desk]
    edge:
      nodes: [Person, Desk]
      enforced: true
    attributes:
      at: {type: local_time}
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
    upgrades:
      digest2:
        results: [at]
        sources: [hour, minute]
        since: 2
patterns:
  Desk.onFloor: GSI1
  Desk.withEdges: table
  Person.history: table
  Person.ofTeam: table
  Person.withEdges: table
  Seat.from: table
  Seat.to: table
