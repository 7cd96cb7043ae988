# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: kiosk-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Poster:
    revision: 2
    fingerprints: [f8afffdae]
    id: [id]
    version: version
    attributes:
      id: {type: long}
      text: {type: string}
      version: {type: long}
    rows:
      Poster:
        role: main
        partition: Poster#{id:long}
        sort: Poster#{id:long}
      Poster.history:
        role: history
        partition: _history#Poster#{id:long}
        sort: v#{version:long:sorted}#
    retired: [_ttl]
  Snack:
    revision: 2
    fingerprints: [f213f1040]
    id: [id]
    attributes:
      id: {type: long}
      kind: {type: string}
    rows:
      Snack:
        role: main
        partition: Snack#{id:long}
        sort: Snack#{id:long}
    aggregates:
      Snack.aggregate.stock:
        partition: _aggregate#Snack#stock#{kind:text}
        sort: _aggregate
        indexes:
          GSI1:
            partition: _aggregate#Snack#stock
            sort: _aggregate#{desc(_count):long:sorted}#
            since: 2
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
patterns:
  Poster.history: table
  Snack.commonest: GSI1
