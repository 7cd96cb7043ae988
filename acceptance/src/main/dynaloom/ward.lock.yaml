# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: ward
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: type
types:
  doctor:
    revision: 1
    id: [id]
    attributes:
      id: {type: string in keys}
      name: {type: string}
    rows:
      doctor:
        role: main
        partition: '{id:text:raw}'
        sort: A
        handMade: true
  patient:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      name: {type: string}
    rows:
      patient:
        role: main
        partition: '{id:text:raw}'
        sort: A
        handMade: true
patterns: {}
