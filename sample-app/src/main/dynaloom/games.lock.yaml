# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: games
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Game:
    revision: 1
    id: [id]
    attributes:
      date: {type: local_date}
      host: {type: string}
      id: {type: long}
      player: {type: string}
      status: {type: enum, constants: [DONE, IN_PROGRESS, PENDING]}
    rows:
      Game:
        role: main
        partition: Game#{id:long}
        sort: Game#{id:long}
        indexes:
          GSI1:
            partition: Game#byPlayer#{player:text}
            sort: Game#{status:text:sorted}#{date:date:sorted}#{id:long}
patterns:
  Game.byPlayer: GSI1
