# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-cloakroom
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Coat:
    revision: 1
    id: [id]
    attributes:
      changedAt: {type: long}
      collected: {type: boolean}
      id: {type: long}
      leftAt: {type: instant}
      peg: {type: int}
    rows:
      Coat:
        role: main
        partition: Coat#{id:long}
        sort: Coat#{id:long}
        indexes:
          GSI1:
            partition: Coat#onPeg#{peg:int}
            sort: Coat#{id:long}
      Coat.unique.peg:
        role: guard
        partition: _unique#Coat#peg#{peg:int}
        sort: _unique
        when: collected = false
    aggregates:
      Coat.aggregate.waiting:
        partition: _aggregate#Coat#waiting
        sort: _aggregate
        when: collected = false
patterns:
  Coat.onPeg: GSI1
