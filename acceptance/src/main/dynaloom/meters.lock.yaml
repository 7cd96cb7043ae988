# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: meters
separator: '#'
shardHash: crc32
keys: {partition: meter, sort: sequence, numeric: [sequence]}
enhancedClient: true
indexes:
  by-site: {partition: [region, name]}
  by-level: {local: true, partition: meter, sort: level, numeric: [level]}
types:
  Sample:
    revision: 1
    id: [meter, sequence]
    version: revision
    attributes:
      calibratedAt: {type: record, optional: true}
      calibratedAt.floor: {type: int, optional: true}
      calibratedAt.name: {type: string, optional: true}
      calibratedAt.region: {type: string, optional: true}
      calibratedAt.room_name: {type: string, optional: true}
      floor: {type: int, optional: true}
      level: {type: int, default: '0'}
      meter: {type: string}
      name: {type: string, optional: true}
      region: {type: string, optional: true}
      revision: {type: int, optional: true}
      room_name: {type: string, optional: true}
      sequence: {type: long}
      tags: {type: list, optional: true}
      tags[]: {type: string, optional: true}
      valid: {type: boolean, default: 'true'}
    rows:
      Sample:
        role: main
        partition: '{meter:text:raw}'
        sort: '{sequence:long:raw}'
        handMade: true
        indexes:
          by-site:
            partition: ['{region:text:raw}', '{name:text:raw}']
            handMade: true
          by-level:
            partition: '{meter:text:raw}'
            sort: '{level:int:raw}'
            handMade: true
patterns:
  Sample.atSite: by-site
  Sample.byLevel: by-level
  Sample.ofMeter: table
