# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: OnlineShop
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: EntityType
indexes:
  GSI1: {partition: GSI1-PK, sort: GSI1-SK}
  GSI2: {partition: GSI2-PK, sort: GSI2-SK}
types:
  customer:
    revision: 1
    id: [id]
    attributes:
      Email: {type: string}
      Name: {type: string}
      id: {type: long in keys}
    rows:
      customer:
        role: main
        partition: c#{id:long:raw}
        sort: c#{id:long:raw}
        handMade: true
  invoice:
    revision: 1
    id: [orderId, invoiceId]
    attributes:
      Amount: {type: int as string}
      Date: {type: string}
      Detail: {type: record}
      Detail.Payments: {type: list}
      Detail.Payments[]: {type: record}
      Detail.Payments[].Amount: {type: int}
      Detail.Payments[].Data: {type: string}
      Detail.Payments[].Type: {type: string}
      customerId: {type: long in keys}
      invoiceId: {type: long in keys}
      orderId: {type: long in keys}
    rows:
      invoice:
        role: main
        partition: o#{orderId:long:raw}
        sort: i#{invoiceId:long:raw}
        handMade: true
        indexes:
          GSI1:
            partition: i#{invoiceId:long:raw}
            sort: i#{invoiceId:long:raw}
            handMade: true
          GSI2:
            partition: c#{customerId:long:raw}
            sort: i#{Date:text:raw}
            handMade: true
  order:
    revision: 1
    id: [orderId, customerId]
    attributes:
      Date: {type: string}
      customerId: {type: long in keys}
      orderId: {type: long in keys}
    rows:
      order:
        role: main
        partition: o#{orderId:long:raw}
        sort: c#{customerId:long:raw}
        handMade: true
  orderItem:
    revision: 1
    id: [orderId, productId]
    attributes:
      Price: {type: int as string}
      Quantity: {type: int as string}
      at: {type: local_date_time in keys}
      customerId: {type: long in keys}
      orderId: {type: long in keys}
      productId: {type: long in keys}
    rows:
      orderItem:
        role: main
        partition: o#{orderId:long:raw}
        sort: p#{productId:long:raw}
        handMade: true
        indexes:
          GSI1:
            partition: p#{productId:long:raw}
            sort: '{at:date_time:raw:yyyy-MM-dd''T''HH:mm:ss}'
            handMade: true
          GSI2:
            partition: c#{customerId:long:raw}
            sort: p#{at:date_time:raw:yyyy-MM-dd'T'HH:mm:ss}
            handMade: true
  product:
    revision: 1
    id: [id]
    attributes:
      Detail: {type: map}
      Detail{key}: {type: string}
      Detail{value}: {type: string}
      Price: {type: int as string}
      id: {type: long in keys}
    rows:
      product:
        role: main
        partition: p#{id:long:raw}
        sort: p#{id:long:raw}
        handMade: true
  shipment:
    revision: 1
    id: [orderId, shipmentId]
    attributes:
      Address: {type: map}
      Address{key}: {type: string}
      Address{value}: {type: string}
      Date: {type: string}
      Type: {type: string}
      orderId: {type: long in keys}
      shipmentId: {type: long in keys}
      warehouseId: {type: long in keys}
    rows:
      shipment:
        role: main
        partition: o#{orderId:long:raw}
        sort: sh#{shipmentId:long:raw}
        handMade: true
        indexes:
          GSI1:
            partition: sh#{shipmentId:long:raw}
            sort: sh#{shipmentId:long:raw}
            handMade: true
          GSI2:
            partition: w#{warehouseId:long:raw}
            sort: sh#{shipmentId:long:raw}
            handMade: true
  shipmentItem:
    revision: 1
    id: [orderId, lineId]
    attributes:
      Quantity: {type: int as string}
      lineId: {type: long in keys}
      orderId: {type: long in keys}
      productId: {type: long in keys}
      shipmentId: {type: long in keys}
    rows:
      shipmentItem:
        role: main
        partition: o#{orderId:long:raw}
        sort: shp#{lineId:long:raw}
        handMade: true
        indexes:
          GSI1:
            partition: sh#{shipmentId:long:raw}
            sort: p#{productId:long:raw}
            handMade: true
  warehouse:
    revision: 1
    id: [id]
    attributes:
      Address: {type: map}
      Address{key}: {type: string}
      Address{value}: {type: string}
      id: {type: long in keys}
    rows:
      warehouse:
        role: main
        partition: w#{id:long:raw}
        sort: w#{id:long:raw}
        handMade: true
  warehouseItem:
    revision: 1
    id: [productId, warehouseId]
    edge:
      nodes: [product, warehouse]
    attributes:
      Quantity: {type: int as string}
      productId: {type: long in keys}
      warehouseId: {type: long in keys}
    rows:
      warehouseItem:
        role: main
        partition: p#{productId:long:raw}
        sort: w#{warehouseId:long:raw}
        handMade: true
        indexes:
          GSI2:
            partition: w#{warehouseId:long:raw}
            sort: p#{productId:long:raw}
            handMade: true
patterns:
  invoice.byCustomer: GSI2
  invoice.byId: GSI1
  invoice.ofOrder: table
  orderDetails: table
  orderItem.byCustomer: GSI2
  orderItem.byProduct: GSI1
  orderItem.ofOrder: table
  shipment.byWarehouse: GSI2
  shipment.ofOrder: table
  shipmentDetails: GSI1
  warehouseItem.from: table
  warehouseItem.to: GSI2
