# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: office-again
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, id]}
droppedTypes:
  Badge: {revision: 3}
  Person: {revision: 3}
  Seat: {revision: 3}
types:
  Bulb:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      light: {type: enum, default: DIM, constants: [DIM, SOFT]}
    rows:
      Bulb:
        role: main
        partition: Bulb#{id:long}
        sort: Bulb#{id:long}
        indexes:
          GSI1:
            partition: Bulb#soft
            sort: Bulb#{id:long}
            when: light = 'DIM'
  Desk:
    revision: 4
    fingerprints: [fd6511527, f80872ae5, f77d9a12f]
    floor: 2
    id: [id]
    attributes:
      floor: {type: int}
      id: {type: long}
      kind_v2: {type: enum, constants: [SITTING, STANDING]}
      kind_v3: {type: boolean}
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
    retired: [digest2, digest2_2, kind]
    upgrades:
      digest4:
        results: [kind_v3]
        sources: [kind_v2]
        since: 4
    storedNames:
      kind: kind_v3
    oldestReadable: 2
    superseded: [digest2, digest2_2, kind]
  Lamp:
    revision: 1
    id: [id]
    parents:
      room:
        node: Room
        attributes: [room]
        copies:
          volts: {source: volts}
    attributes:
      amps: {type: int}
      id: {type: long}
      room: {type: long}
      volts: {type: int}
      watts: {type: int}
    rows:
      Lamp:
        role: main
        partition: Lamp#{id:long}
        sort: Lamp#{id:long}
        indexes:
          GSI2:
            partition: Lamp#byRoom#{room:long}
            sort: Lamp#{id:long}
    upgrades:
      digest1:
        results: [amps]
        sources: [watts]
        inputs: [volts]
        since: 1
  Room:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      volts: {type: int}
    rows:
      Room:
        role: main
        partition: Room#{id:long}
        sort: Room#{id:long}
patterns:
  Bulb.soft: GSI1
  Desk.onFloor: GSI1
  Lamp.byRoom: GSI2
