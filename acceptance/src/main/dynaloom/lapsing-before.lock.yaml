# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: lapsing-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
types:
  DayPass:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      pence: {type: int}
      seat: {type: string}
    rows:
      DayPass:
        role: main
        partition: DayPass#{id:long}
        sort: DayPass#{id:long}
      DayPass.unique.seat:
        role: guard
        partition: _unique#DayPass#seat#{seat:text}
        sort: _unique
patterns: {}
