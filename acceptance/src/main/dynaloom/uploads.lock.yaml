# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: uploads
separator: '#'
shardHash: crc32
keys: {partition: owner, sort: at}
types:
  Upload:
    revision: 1
    id: [owner, at]
    attributes:
      answers: {type: list, optional: true}
      answers[]: {type: string, optional: true}
      at: {type: instant}
      bytes: {type: long, optional: true}
      due: {type: instant in millis, optional: true}
      extra: {type: map, optional: true}
      extra{key}: {type: string}
      extra{value}: {type: json, optional: true}
      hash: {type: bytes, optional: true}
      icon: {type: bytes, optional: true}
      link: {type: string, optional: true}
      locale: {type: string, optional: true}
      made: {type: instant in millis, optional: true}
      owner: {type: string}
      pages: {type: int, optional: true}
      ratio: {type: double, optional: true}
      raw: {type: raw, optional: true}
      seen: {type: instant, optional: true}
      source: {type: string, optional: true}
    rows:
      Upload:
        role: main
        partition: '{owner:text:raw}'
        sort: '{at:instant:raw}'
        handMade: true
patterns:
  Upload.ofOwner: table
  Upload.sizes: table
