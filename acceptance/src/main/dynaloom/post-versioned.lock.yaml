# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: post-versioned
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Letter:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      version: {type: long}
      zip: {type: int}
      zip_v2: {type: string, optional: true}
    rows:
      Letter:
        role: main
        partition: Letter#{id:long}
        sort: Letter#{id:long}
      Letter.history:
        role: history
        partition: _history#Letter#{id:long}
        sort: v#{version:long:sorted}#
    upgrades:
      digest1:
        results: [zip_v2]
        sources: [zip]
        inputs: [version]
        since: 1
    storedNames:
      zip: zip_v2
patterns:
  Letter.history: table
