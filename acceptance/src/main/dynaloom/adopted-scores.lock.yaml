# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-scores
separator: '#'
shardHash: crc32
keys: {partition: game, sort: round, numeric: [game, round]}
indexes:
  Best: {partition: player, sort: points, numeric: [points]}
types:
  Score:
    revision: 1
    id: [game, round]
    attributes:
      game: {type: long}
      player: {type: string}
      points: {type: int}
      round: {type: int}
    rows:
      Score:
        role: main
        partition: '{game:long:raw}'
        sort: '{round:int:raw}'
        handMade: true
        indexes:
          Best:
            partition: '{player:text:raw}'
            sort: '{points:int:raw}'
            handMade: true
patterns:
  Score.byPlayer: Best
  Score.ofGame: table
