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
  Account:
    revision: 1
    id: [id]
    attributes:
      balance: {type: long}
      email: {type: string}
      id: {type: long}
    rows:
      Account:
        role: main
        partition: Account#{id:long}
        sort: Account#{id:long}
      Account.unique.email:
        role: guard
        partition: _unique#Account#email#{email:text}
        sort: _unique
  Follow:
    revision: 1
    id: [follower, followed]
    edge:
      nodes: [Person, Person]
      enforced: true
    attributes:
      followed: {type: long}
      follower: {type: long}
      muted: {type: boolean}
    rows:
      Follow:
        role: main
        partition: Person#{follower:long}
        sort: Pred#Follows#Person#{followed:long}
      Follow.mirror:
        role: mirror
        partition: Person#{followed:long}
        sort: Pred#FollowedBy#Person#{follower:long}
  Interest:
    revision: 1
    id: [person, tag]
    edge:
      nodes: [Person, Tag]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      person: {type: long}
      tag: {type: long}
      title: {type: string, optional: true}
    rows:
      Interest:
        role: main
        partition: Person#{person:long}
        sort: Tag#{tag:long}
      Interest.mirror:
        role: mirror
        partition: Tag#{tag:long}
        sort: Person#{person:long}
  Job:
    revision: 1
    id: [id]
    attributes:
      dueAt: {type: instant}
      id: {type: long}
    rows:
      Job:
        role: main
        partition: Job#{id:long}
        sort: Job#{id:long}
        indexes:
          GSI1:
            partition: Job#due#{shard(16):id:long}
            sort: Job#{dueAt:instant:sorted}#{id:long}
  Order:
    revision: 1
    id: [orderId]
    attributes:
      customerId: {type: long}
      gift: {type: boolean}
      lines: {type: list}
      lines[]: {type: record}
      lines[].price: {type: big_decimal}
      lines[].quantity: {type: int}
      lines[].sku: {type: string}
      note: {type: string}
      orderId: {type: string}
      placedAt: {type: instant}
      shipTo: {type: string}
      status: {type: enum, constants: [OPEN, SHIPPED]}
      total: {type: big_decimal}
      updatedAt: {type: instant}
    rows:
      Order:
        role: main
        partition: Order#{orderId:text}
        sort: Order#{orderId:text}
        indexes:
          GSI1:
            partition: Order#byCustomer#{customerId:long}
            sort: Order#{status:text:sorted}#{placedAt:instant:sorted}#{orderId:text}
  Person:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Person:
        role: main
        partition: Person#{id:long}
        sort: Person#{id:long}
  Tag:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      title: {type: string}
    rows:
      Tag:
        role: main
        partition: Tag#{id:long}
        sort: Tag#{id:long}
patterns:
  Follow.from: table
  Follow.to: table
  Interest.from: table
  Interest.to: table
  Job.due: GSI1
  Order.all: table
  Order.byCustomer: GSI1
  Person.withEdges: table
  Tag.withEdges: table
