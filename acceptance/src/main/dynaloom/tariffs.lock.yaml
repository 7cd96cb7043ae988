# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: tariffs
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  ByZone: {partition: zone, projects: [price]}
types:
  Fare:
    revision: 2
    fingerprints: [f390c0982]
    id: [id]
    attributes:
      cents: {type: long}
      currency: {type: string}
      id: {type: long}
      price: {type: big_decimal}
      zone: {type: string}
    rows:
      Fare:
        role: main
        partition: FARE#{id:long:raw}
        sort: FARE
        handMade: true
        indexes:
          ByZone:
            partition: '{zone:text:raw}'
            handMade: true
    upgrades:
      digest2_1bb3:
        results: [price]
        sources: [cents]
        inputs: [currency]
        since: 2
patterns:
  Fare.inZone: ByZone
