package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Index;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;

@Table(
    name = "OnlineShop",
    typeAttribute = "EntityType",
    indexes = {
      @Index(name = "GSI1", partitionKey = "GSI1-PK", sortKey = "GSI1-SK"),
      @Index(name = "GSI2", partitionKey = "GSI2-PK", sortKey = "GSI2-SK")
    },
    entities = {
      Customer.class,
      Product.class,
      Warehouse.class,
      Order.class,
      OrderLine.class,
      Invoice.class,
      Shipment.class,
      ShipmentLine.class
    },
    edges = Stock.class)
@ItemCollection(
    name = "orderDetails",
    by = "orderId",
    members = {
      @Member(value = Order.class, name = "orders"),
      @Member(value = OrderLine.class, name = "lines"),
      @Member(value = Invoice.class, name = "invoices"),
      @Member(value = Shipment.class, name = "shipments"),
      @Member(value = ShipmentLine.class, name = "shipmentLines")
    })
@ItemCollection(
    name = "shipmentDetails",
    by = "shipmentId",
    members = {
      @Member(value = Shipment.class, name = "shipments"),
      @Member(value = ShipmentLine.class, name = "lines")
    })
interface OnlineShop {}
