# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: stores
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Bin:
    revision: 1
    id: [id]
    attributes:
      grades: {type: set}
      grades[]: {type: string}
      id: {type: long}
      lid: {type: record}
      lid.colour: {type: string}
      lid.grades: {type: set}
      lid.grades[]: {type: string}
      parts: {type: set}
      parts[]: {type: uuid}
    rows:
      Bin:
        role: main
        partition: Bin#{id:long}
        sort: Bin#{id:long}
  Tray:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      parts: {type: set}
      parts[]: {type: uuid}
    rows:
      Tray:
        role: main
        partition: TRAY#{id:long:raw}
        sort: TRAY
        handMade: true
patterns: {}
