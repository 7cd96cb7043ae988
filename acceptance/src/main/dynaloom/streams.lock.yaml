# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: streams
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
types:
  Clerk:
    revision: 1
    id: [id]
    attributes:
      badges: {type: map}
      badges{key}: {type: string}
      badges{value}: {type: list}
      badges{value}[]: {type: bytes}
      id: {type: int}
      name: {type: string}
    rows:
      Clerk:
        role: main
        partition: Clerk#{id:int}
        sort: Clerk#{id:int}
      Clerk.unique.name:
        role: guard
        partition: _unique#Clerk#name#{name:text}
        sort: _unique
  Sale:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      amount: {type: big_decimal}
      id: {type: int}
      region: {type: string, optional: true}
      units: {type: int, optional: true}
    rows:
      Sale:
        role: main
        partition: Sale#{id:int}
        sort: Sale#{id:int}
    aggregates:
      Sale.aggregate.perRegion:
        partition: _aggregate#Sale#perRegion#{region:text}
        sort: _aggregate
        summed: [amount, units]
      Sale.aggregate.total:
        partition: _aggregate#Sale#total
        sort: _aggregate
        summed: [amount]
  Teamwork:
    revision: 1
    id: [clerk, colleague]
    edge:
      nodes: [Clerk, Clerk]
      symmetric: true
      enforced: true
    attributes:
      clerk: {type: int}
      colleague: {type: int}
      shift: {type: string}
    rows:
      Teamwork:
        role: main
        partition: Clerk#{clerk:int}
        sort: Pred#WorksWith#Clerk#{colleague:int}
patterns:
  Clerk.withEdges: table
  Teamwork.from: table
