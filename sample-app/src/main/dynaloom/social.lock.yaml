# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: social
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Marriage:
    revision: 1
    id: [person, spouse]
    edge:
      nodes: [User, User]
      symmetric: true
      enforced: true
    attributes:
      person: {type: long}
      spouse: {type: long}
    rows:
      Marriage:
        role: main
        partition: User#{person:long}
        sort: Pred#Married#User#{spouse:long}
  Order:
    revision: 1
    id: [number]
    attributes:
      customer: {type: long}
      day: {type: local_date}
      number: {type: string}
    rows:
      Order:
        role: main
        partition: Order#{number:text}
        sort: Order#{number:text}
        indexes:
          GSI1:
            partition: Order#byCustomer#{customer:long}
            sort: Order#{day:date:sorted}#{number:text}
  User:
    revision: 1
    id: [id]
    attributes:
      email: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
      User.unique.email:
        role: guard
        partition: _unique#User#email#{email:text}
        sort: _unique
patterns:
  Marriage.from: table
  Order.byCustomer: GSI1
  User.withEdges: table
