# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: kiosk-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
types:
  Poster:
    revision: 1
    id: [id]
    version: version
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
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
  Snack:
    revision: 1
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
  Ticket:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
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
patterns:
  Poster.history: table
