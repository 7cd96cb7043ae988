# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: bounds-ranking
separator: '#'
shardHash: crc32
keys: {partition: game, sort: player}
typeAttribute: _type
indexes:
  ByGrade: {partition: game, sort: grade}
types:
  Entry:
    revision: 1
    id: [game, player]
    attributes:
      game: {type: string}
      grade: {type: string}
      player: {type: string}
    rows:
      Entry:
        role: main
        partition: '{game:text:raw}'
        sort: '{player:text:raw}'
        handMade: true
        indexes:
          ByGrade:
            partition: '{game:text:raw}'
            sort: '{grade:text:raw}'
            handMade: true
patterns:
  Entry.graded: ByGrade
  Entry.players: table
