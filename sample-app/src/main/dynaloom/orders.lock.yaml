# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: orders
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  LSI1: {local: true, partition: PK, sort: LSI1SK}
types:
  Order:
    revision: 1
    id: [customerId, placedAt, number]
    attributes:
      customerId: {type: long}
      number: {type: int}
      placedAt: {type: instant}
      state: {type: enum, constants: [BACK_ORDERED, PLACED, SHIPPED]}
      warehouse: {type: string}
    rows:
      Order:
        role: main
        partition: Order#{customerId:long}
        sort: Order#{placedAt:instant:sorted}#{number:int}
        indexes:
          GSI1:
            partition: Order#byWarehouse#{warehouse:text}
            sort: Order#{placedAt:instant:sorted}#{customerId:long}#{number:int}
          LSI1:
            partition: Order#{customerId:long}
            sort: Order#{state:text}#{placedAt:instant:sorted}#{number:int}
patterns:
  Order.byCustomer: table
  Order.byWarehouse: GSI1
  Order.inState: LSI1
