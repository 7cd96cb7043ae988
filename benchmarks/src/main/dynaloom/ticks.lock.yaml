# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: ticks
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Tick:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      rank: {type: long}
    rows:
      Tick:
        role: main
        partition: Tick#{id:long}
        sort: Tick#{id:long}
        indexes:
          GSI1:
            partition: Tick#all#{shard(1000):id:long}
            sort: Tick#{rank:long:sorted}#{id:long}
patterns:
  Tick.all: GSI1
