# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-ferry-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Port:
    revision: 1
    id: [id]
    attributes:
      id: {type: int}
      name: {type: string}
    rows:
      Port:
        role: main
        partition: Port#{id:int}
        sort: Port#{id:int}
  Trip:
    revision: 1
    id: [id]
    version: version
    attributes:
      cars: {type: int}
      id: {type: int}
      port: {type: int}
      route: {type: string}
      seats: {type: string}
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
      Trip.history:
        role: history
        partition: _history#Trip#{id:int}
        sort: v#{version:long:sorted}#
patterns:
  Trip.history: table
  Trip.onRoute: GSI1
