# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-chandlery
separator: '#'
shardHash: crc32
keys: {partition: shelf, sort: code, binary: [shelf, code]}
enhancedClient: true
types:
  Part:
    revision: 1
    id: [shelf, code]
    attributes:
      code: {type: bytes}
      gaps: {type: list}
      gaps[]: {type: string, optional: true}
      label: {type: record}
      label.colour: {type: string, optional: true}
      label.text: {type: string, optional: true}
      lasts: {type: big_decimal}
      made: {type: instant}
      metal: {type: string}
      note: {type: string}
      opens: {type: local_time}
      price: {type: big_decimal}
      shelf: {type: bytes}
      sold: {type: local_date_time}
      stock: {type: long}
      uses: {type: wrapped set}
      uses[]: {type: string}
    rows:
      Part:
        role: main
        partition: '{shelf:binary:raw}'
        sort: '{code:binary:raw}'
        handMade: true
patterns:
  Part.onShelf: table
