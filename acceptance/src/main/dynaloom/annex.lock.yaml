# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: annex
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Poll:
    revision: 1
    id: [board, id]
    attributes:
      address: {type: record}
      address.city: {type: string}
      address.seats: {type: long}
      board: {type: long}
      code: {type: string}
      createdAt: {type: instant}
      id: {type: long}
      open: {type: boolean}
      updatedAt: {type: instant}
      votes: {type: map}
      votes{key}: {type: string}
      votes{value}: {type: long}
    rows:
      Poll:
        role: main
        partition: Poll#{board:long}#{id:long}
        sort: Poll#{board:long}#{id:long}
        indexes:
          GSI1:
            partition: Poll#recent#{board:long}
            sort: Poll#{desc(updatedAt):instant:sorted}#{id:long}
      Poll.unique.code:
        role: guard
        partition: _unique#Poll#code#{code:text}
        sort: _unique
        when: open = true
patterns:
  Poll.recent: GSI1
