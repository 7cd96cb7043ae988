# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-tally
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Mark:
    revision: 1
    id: [id]
    attributes:
      createdAt: {type: instant}
      id: {type: long}
      updatedAt: {type: long}
    rows:
      Mark:
        role: main
        partition: Mark#{id:long}
        sort: Mark#{id:long}
patterns: {}
