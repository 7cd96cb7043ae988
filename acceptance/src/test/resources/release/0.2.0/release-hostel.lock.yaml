# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-hostel
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Lodger:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
    rows:
      Lodger:
        role: main
        partition: ID#{id:text:raw}
        sort: A
        handMade: true
patterns: {}
