package dev.dynaloom.acceptance.published.shop;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import java.time.Instant;
import java.util.List;
import java.util.Map;

@Table(
    name = "published-shop",
    entities = {
      Shop.Customer.class,
      Shop.Product.class,
      Shop.Warehouse.class,
      Shop.Order.class,
      Shop.OrderLine.class,
      Shop.Invoice.class,
      Shop.Shipment.class,
      Shop.ShipmentLine.class
    },
    edges = Shop.Stock.class)
@ItemCollection(
    name = "orderDetails",
    by = "orderId",
    members = {
      @Member(Shop.Order.class),
      @Member(value = Shop.OrderLine.class, name = "lines"),
      @Member(value = Shop.Invoice.class, name = "invoices"),
      @Member(value = Shop.Shipment.class, name = "shipments"),
      @Member(value = Shop.ShipmentLine.class, name = "shipmentLines")
    })
@ItemCollection(
    name = "shipmentDetails",
    by = "shipmentId",
    members = {
      @Member(value = Shop.Shipment.class, name = "shipments"),
      @Member(value = Shop.ShipmentLine.class, name = "lines")
    })
interface Shop {
  @Entity
  record Customer(@Id long customerId, String email, String name) {}

  @Entity
  record Product(@Id long productId, Map<String, String> detail, int price) {}

  @Entity
  record Warehouse(@Id long warehouseId, String address) {}

  @Edge
  record Stock(
      @From(Product.class) long productId, @To(Warehouse.class) long warehouseId, int quantity) {}

  @Entity
  record Order(@Id long orderId, long customerId, Instant at) {}

  @Entity
  @AccessPattern(name = "ofOrder", by = "orderId")
  @AccessPattern(name = "byProduct", by = "productId", sortBy = "at")
  @AccessPattern(name = "byCustomer", by = "customerId", sortBy = "at")
  record OrderLine(
      @Id long orderId, @Id long productId, long customerId, Instant at, int price, int quantity) {}

  @Entity
  @AccessPattern(name = "ofOrder", by = "orderId")
  @AccessPattern(name = "byId", by = "invoiceId")
  @AccessPattern(name = "byCustomer", by = "customerId", sortBy = "at")
  record Invoice(
      @Id long orderId,
      @Id long invoiceId,
      long customerId,
      Instant at,
      int amount,
      List<Payment> payments) {}

  record Payment(String type, int amount) {}

  @Entity
  @AccessPattern(name = "ofOrder", by = "orderId")
  @AccessPattern(name = "byWarehouse", by = "warehouseId")
  record Shipment(
      @Id long orderId, @Id long shipmentId, long warehouseId, String address, Instant at) {}

  @Entity
  record ShipmentLine(
      @Id long orderId, @Id long lineId, long shipmentId, long productId, int quantity) {}
}
