# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: kiosk-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
types:
  Ticket:
    revision: 2
    fingerprints: [f32514d4c]
    id: [id]
    attributes:
      id: {type: long}
      price: {type: long}
    rows:
      Ticket:
        role: main
        partition: Ticket#{id:long}
        sort: Ticket#{id:long}
    aggregates:
      Ticket.aggregate.sold:
        partition: _aggregate#Ticket#sold
        sort: _aggregate
        summed: [price]
    retired: [_ttl]
patterns: {}
