# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: lapsing-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
types:
  DayPass:
    revision: 2
    fingerprints: [f87c5790f]
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      pence: {type: int}
      pounds: {type: big_decimal}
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
    upgrades:
      digest2:
        results: [pounds]
        sources: [pence]
        since: 2
patterns: {}
