# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-ferry
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, id]}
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
    revision: 2
    fingerprints: [fa3b5415d]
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
      seats: {type: string}
      seats_v2: {type: int}
      version: {type: long}
    rows:
      Trip:
        role: main
        partition: Trip#{id:int}
        sort: Trip#{id:int}
        indexes:
          GSI1:
            partition: Trip#onRoute#{route:text}
            sort: Trip#{id:int}
            leaving: true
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
    upgrades:
      digest2:
        results: [seats_v2]
        sources: [seats]
        inputs: [route]
        since: 2
    storedNames:
      seats: seats_v2
moving: [Trip.onRoute]
patterns:
  Trip.byPort: GSI3
  Trip.history: table
  Trip.onRoute: GSI2
