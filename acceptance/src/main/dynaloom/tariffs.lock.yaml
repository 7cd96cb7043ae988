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
  ByPrice: {partition: currency, sort: price, numeric: [price], projects: []}
types:
  Fare:
    revision: 2
    fingerprints: [f7ab64128]
    id: [id]
    attributes:
      cents: {type: long}
      currency: {type: string}
      id: {type: long in keys}
      margin: {type: long}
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
          ByPrice:
            partition: '{currency:text:raw}'
            sort: '{price:decimal:raw}'
            handMade: true
            since: 2
    upgrades:
      digest2_1bb3:
        results: [price]
        sources: [cents]
        inputs: [currency]
        since: 2
patterns:
  Fare.cheapest: ByPrice
  Fare.inZone: ByZone
