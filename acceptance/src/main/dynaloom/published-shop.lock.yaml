# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: published-shop
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Customer:
    revision: 1
    id: [customerId]
    attributes:
      customerId: {type: long}
      email: {type: string}
      name: {type: string}
    rows:
      Customer:
        role: main
        partition: Customer#{customerId:long}
        sort: Customer#{customerId:long}
  Invoice:
    revision: 1
    id: [orderId, invoiceId]
    attributes:
      amount: {type: int}
      at: {type: instant}
      customerId: {type: long}
      invoiceId: {type: long}
      orderId: {type: long}
      payments: {type: list}
      payments[]: {type: record}
      payments[].amount: {type: int}
      payments[].type: {type: string}
    rows:
      Invoice:
        role: main
        partition: Order#{orderId:long}
        sort: Invoice#{invoiceId:long}
        indexes:
          GSI1:
            partition: Invoice#byCustomer#{customerId:long}
            sort: Invoice#{at:instant:sorted}#{orderId:long}#{invoiceId:long}
          GSI2:
            partition: Invoice#byId#{invoiceId:long}
            sort: Invoice#{orderId:long}
  Order:
    revision: 1
    id: [orderId]
    attributes:
      at: {type: instant}
      customerId: {type: long}
      orderId: {type: long}
    rows:
      Order:
        role: main
        partition: Order#{orderId:long}
        sort: Order#{orderId:long}
  OrderLine:
    revision: 1
    id: [orderId, productId]
    attributes:
      at: {type: instant}
      customerId: {type: long}
      orderId: {type: long}
      price: {type: int}
      productId: {type: long}
      quantity: {type: int}
    rows:
      OrderLine:
        role: main
        partition: Order#{orderId:long}
        sort: OrderLine#{productId:long}
        indexes:
          GSI1:
            partition: OrderLine#byCustomer#{customerId:long}
            sort: OrderLine#{at:instant:sorted}#{orderId:long}#{productId:long}
          GSI2:
            partition: OrderLine#byProduct#{productId:long}
            sort: OrderLine#{at:instant:sorted}#{orderId:long}
  Product:
    revision: 1
    id: [productId]
    attributes:
      detail: {type: map}
      detail{key}: {type: string}
      detail{value}: {type: string}
      price: {type: int}
      productId: {type: long}
    rows:
      Product:
        role: main
        partition: Product#{productId:long}
        sort: Product#{productId:long}
  Shipment:
    revision: 1
    id: [orderId, shipmentId]
    attributes:
      address: {type: string}
      at: {type: instant}
      orderId: {type: long}
      shipmentId: {type: long}
      warehouseId: {type: long}
    rows:
      Shipment:
        role: main
        partition: Order#{orderId:long}
        sort: Shipment#{shipmentId:long}
        indexes:
          GSI1:
            partition: shipmentDetails#{shipmentId:long}
            sort: Shipment#{orderId:long}
          GSI2:
            partition: Shipment#byWarehouse#{warehouseId:long}
            sort: Shipment#{orderId:long}#{shipmentId:long}
  ShipmentLine:
    revision: 1
    id: [orderId, lineId]
    attributes:
      lineId: {type: long}
      orderId: {type: long}
      productId: {type: long}
      quantity: {type: int}
      shipmentId: {type: long}
    rows:
      ShipmentLine:
        role: main
        partition: Order#{orderId:long}
        sort: ShipmentLine#{lineId:long}
        indexes:
          GSI1:
            partition: shipmentDetails#{shipmentId:long}
            sort: ShipmentLine#{orderId:long}#{lineId:long}
  Stock:
    revision: 1
    id: [productId, warehouseId]
    edge:
      nodes: [Product, Warehouse]
      enforced: true
    attributes:
      productId: {type: long}
      quantity: {type: int}
      warehouseId: {type: long}
    rows:
      Stock:
        role: main
        partition: Product#{productId:long}
        sort: Warehouse#{warehouseId:long}
        indexes:
          GSI1:
            partition: Warehouse#{warehouseId:long}
            sort: Product#{productId:long}
  Warehouse:
    revision: 1
    id: [warehouseId]
    attributes:
      address: {type: string}
      warehouseId: {type: long}
    rows:
      Warehouse:
        role: main
        partition: Warehouse#{warehouseId:long}
        sort: Warehouse#{warehouseId:long}
patterns:
  Invoice.byCustomer: GSI1
  Invoice.byId: GSI2
  Invoice.ofOrder: table
  OrderLine.byCustomer: GSI1
  OrderLine.byProduct: GSI2
  OrderLine.ofOrder: table
  Product.withEdges: table
  Shipment.byWarehouse: GSI2
  Shipment.ofOrder: table
  Stock.from: table
  Stock.to: GSI1
  orderDetails: table
  shipmentDetails: GSI1
