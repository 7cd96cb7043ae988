# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: tallies
separator: '#'
shardHash: crc32
keys: {partition: id, numeric: [id]}
enhancedClient: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Tally:
    revision: 1
    id: [id]
    attributes:
      id: {type: big_integer}
      score: {type: int}
    rows:
      Tally:
        role: main
        partition: '{id:decimal:raw}'
        handMade: true
        indexes:
          GSI1:
            partition: Tally#top#{shard(2):id:decimal}
            sort: Tally#{desc(score):int:sorted}#{id:decimal}
            since: 1
patterns:
  Tally.all: table
  Tally.top: GSI1
