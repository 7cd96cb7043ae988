# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-umbrellas
separator: '#'
shardHash: crc32
keys: {partition: umbrella_code}
enhancedClient: true
indexes:
  by-tag: {partition: tag, binary: [tag]}
types:
  Umbrella:
    revision: 1
    id: [umbrella_code]
    version: version
    attributes:
      tag: {type: bytes, optional: true}
      umbrella_code: {type: string}
      version: {type: long, optional: true}
    rows:
      Umbrella:
        role: main
        partition: '{umbrella_code:text:raw}'
        handMade: true
        indexes:
          by-tag:
            partition: '{tag:binary:raw}'
            handMade: true
patterns: {}
