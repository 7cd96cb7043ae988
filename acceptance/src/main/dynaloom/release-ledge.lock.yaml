# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-ledge
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Pot:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      plant: {type: string}
    rows:
      Pot:
        role: main
        partition: Pot#{id:long}
        sort: Pot#{id:long}
        indexes:
          GSI1:
            partition: Pot#withPlant#{plant:text}
            sort: Pot#{id:long}
patterns:
  Pot.withPlant: GSI1
