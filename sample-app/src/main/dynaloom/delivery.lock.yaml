# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: delivery
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Customer:
    revision: 1
    id: [email]
    attributes:
      email: {type: string}
      name: {type: string}
    rows:
      Customer:
        role: main
        partition: Customer#{email:text}
        sort: Customer#{email:text}
  Driver:
    revision: 1
    id: [email]
    attributes:
      email: {type: string}
      name: {type: string}
    rows:
      Driver:
        role: main
        partition: Driver#{email:text}
        sort: Driver#{email:text}
  Order:
    revision: 1
    id: [orderId]
    parents:
      customerEmail:
        node: Customer
        attributes: [customerEmail]
        copies:
          customerName: {source: name}
    eventual: [customerName]
    attributes:
      customerEmail: {type: string}
      customerName: {type: string}
      orderId: {type: long}
      placedAt: {type: instant}
      status: {type: enum, constants: [ACCEPTED, DELIVERED, ON_ITS_WAY, PLACED]}
    rows:
      Order:
        role: main
        partition: Order#{orderId:long}
        sort: Order#{orderId:long}
        indexes:
          GSI1:
            partition: Order#byCustomer#{customerEmail:text}
            sort: Order#{placedAt:instant:sorted}#{orderId:long}
  OrderItem:
    revision: 1
    id: [orderId, line]
    attributes:
      line: {type: int}
      orderId: {type: long}
      placedAt: {type: instant}
      product: {type: string}
      status: {type: enum, constants: [ACCEPTED, DELIVERED, ON_ITS_WAY, PLACED]}
      vendorId: {type: long}
    rows:
      OrderItem:
        role: main
        partition: Order#{orderId:long}
        sort: OrderItem#{line:int:sorted}#
        indexes:
          GSI1:
            partition: OrderItem#byVendor#{vendorId:long}
            sort: OrderItem#{placedAt:instant:sorted}#{orderId:long}#{line:int}
  Position:
    revision: 1
    id: [driverEmail, minutesAhead]
    attributes:
      driverEmail: {type: string}
      minutesAhead: {type: int}
      sector: {type: string}
    rows:
      Position:
        role: main
        partition: Position#{driverEmail:text}
        sort: Position#{minutesAhead:int:sorted}#
        indexes:
          GSI1:
            partition: Position#inSector#{sector:text}#{minutesAhead:int}
            sort: Position#{driverEmail:text}
  Trip:
    revision: 1
    id: [orderId]
    attributes:
      address: {type: string}
      driverEmail: {type: string}
      dueAt: {type: instant}
      orderId: {type: long}
    rows:
      Trip:
        role: main
        partition: Order#{orderId:long}
        sort: Trip#{orderId:long}
        indexes:
          GSI1:
            partition: Trip#byDriver#{driverEmail:text}
            sort: Trip#{dueAt:instant:sorted}#{orderId:long}
  Vendor:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Vendor:
        role: main
        partition: Vendor#{id:long}
        sort: Vendor#{id:long}
patterns:
  Order.byCustomer: GSI1
  OrderItem.byVendor: GSI1
  OrderItem.ofOrder: table
  Position.inSector: GSI1
  Position.ofDriver: table
  Trip.byDriver: GSI1
  orderDetails: table
