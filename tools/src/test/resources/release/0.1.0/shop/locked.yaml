# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: shop
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Order:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      note: {type: string}
      user: {type: long}
    rows:
      Order:
        role: main
        partition: Order#{id:long}
        sort: Order#{id:long}
        indexes:
          GSI1:
            partition: Order#byUser#{user:long}
            sort: Order#{id:long}
  User:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      mail: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
patterns:
  Order.byUser: GSI1
