# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-tournaments
separator: '#'
shardHash: crc32
keys: {partition: id}
indexes:
  ByRegion: {partition: [tournament, region], sort: [round, bracket], numeric: [round]}
types:
  Match:
    revision: 1
    id: [id]
    attributes:
      bracket: {type: string}
      id: {type: string}
      region: {type: string}
      round: {type: int}
      tournament: {type: string}
    rows:
      Match:
        role: main
        partition: '{id:text:raw}'
        handMade: true
        indexes:
          ByRegion:
            partition: ['{tournament:text:raw}', '{region:text:raw}']
            sort: ['{round:int:raw}', '{bracket:text:raw}']
            handMade: true
patterns:
  Match.inRegion: ByRegion
