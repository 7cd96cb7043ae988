# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: arcade-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
types:
  Hall:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
    rows:
      Hall:
        role: main
        partition: Hall#{id:long}
        sort: Hall#{id:long}
  Machine:
    revision: 1
    id: [id]
    attributes:
      hall: {type: long}
      id: {type: long}
    rows:
      Machine:
        role: main
        partition: Machine#{id:long}
        sort: Machine#{id:long}
  Notice:
    revision: 1
    id: [id]
    attributes:
      hall: {type: long}
      id: {type: long}
    rows:
      Notice:
        role: main
        partition: Notice#{id:long}
        sort: Notice#{id:long}
patterns: {}
