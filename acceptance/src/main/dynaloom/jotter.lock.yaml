# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: jotter
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Jotting:
    revision: 1
    id: [page, line]
    attributes:
      line: {type: int}
      page: {type: int}
      text: {type: string}
    rows:
      Jotting:
        role: main
        partition: Jotting#{page:int}
        sort: Jotting#{line:int}
patterns:
  Jotting.all: table
  Jotting.on: table
