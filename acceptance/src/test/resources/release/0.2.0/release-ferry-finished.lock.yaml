# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-ferry-finished
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, id]}
droppedIndexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Port:
    revision: 2
    fingerprints: [f40868e3c]
    floor: 2
    id: [id]
    attributes:
      cars: {type: long, optional: true}
      id: {type: int}
      name: {type: string}
    rows:
      Port:
        role: main
        partition: Port#{id:int}
        sort: Port#{id:int}
  Trip:
    revision: 3
    fingerprints: [fa3b5415d, ffbf35614]
    floor: 2
    id: [id]
    version: version
    parents:
      port:
        node: Port
        attributes: [port]
        countedSince: 2
        parentFloor: 2
        copies:
          portName: {source: name}
        totals:
          cars: {sum: cars, begunIn: 2, addedSince: 2}
    attributes:
      cars: {type: int}
      id: {type: int}
      port: {type: int}
      portName: {type: string, optional: true}
      route: {type: string}
      seats_v2: {type: int}
      version: {type: long}
    rows:
      Trip:
        role: main
        partition: Trip#{id:int}
        sort: Trip#{id:int}
        indexes:
          GSI2:
            partition: Trip#onRoute#{route:text}#{shard(2):id:int}
            sort: Trip#{id:int}
            since: 2
          GSI3:
            partition: Trip#byPort#{port:int}
            sort: Trip#{id:int}
            since: 2
      Trip.history:
        role: history
        partition: _history#Trip#{id:int}
        sort: v#{version:long:sorted}#
    aggregates:
      Trip.aggregate.perRoute:
        partition: _aggregate#Trip#perRoute#{route:text}
        sort: _aggregate
        since: 2
    retired: [GSI1PK, GSI1SK, digest2, seats]
    storedNames:
      seats: seats_v2
    oldestReadable: 2
    superseded: [digest2, seats]
patterns:
  Trip.byPort: GSI3
  Trip.history: table
  Trip.onRoute: GSI2
