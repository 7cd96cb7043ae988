# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: booth-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
types:
  Pass:
    revision: 2
    fingerprints: [f780027a8]
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      id: {type: long}
      price: {type: long}
    rows:
      Pass:
        role: main
        partition: Pass#{id:long}
        sort: Pass#{id:long}
    aggregates:
      Pass.aggregate.sold:
        partition: _aggregate#Pass#sold
        sort: _aggregate
        summed: [price]
patterns: {}
