# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-scores
separator: '#'
shardHash: crc32
keys: {partition: game, numeric: [game]}
types:
  Score:
    revision: 1
    id: [game]
    attributes:
      game: {type: long}
      points: {type: int}
    rows:
      Score:
        role: main
        partition: '{game:long:raw}'
        handMade: true
patterns: {}
