package dev.dynaloom.acceptance.published.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.acceptance.published.shop.Shop.Customer;
import dev.dynaloom.acceptance.published.shop.Shop.Invoice;
import dev.dynaloom.acceptance.published.shop.Shop.Order;
import dev.dynaloom.acceptance.published.shop.Shop.OrderLine;
import dev.dynaloom.acceptance.published.shop.Shop.Payment;
import dev.dynaloom.acceptance.published.shop.Shop.Product;
import dev.dynaloom.acceptance.published.shop.Shop.Shipment;
import dev.dynaloom.acceptance.published.shop.Shop.ShipmentLine;
import dev.dynaloom.acceptance.published.shop.Shop.Stock;
import dev.dynaloom.acceptance.published.shop.Shop.Warehouse;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

@EngineTest
class ShopTest {
  private static final Instant JUNE = Instant.parse("2020-06-21T19:00:00Z");
  private static final Instant JULY = Instant.parse("2020-07-01T00:00:00Z");
  private static final KeyRange<Instant> IN_JUNE =
      KeyRange.between(Instant.parse("2020-06-01T00:00:00Z"), JULY.minusNanos(1));

  private static final Customer CUSTOMER = new Customer(1, "ada@example.com", "Ada");
  private static final Product PRODUCT = new Product(1, Map.of("name", "Lamp"), 100);
  private static final Warehouse WAREHOUSE = new Warehouse(1, "Leeds");
  private static final List<Stock> STOCK =
      List.of(new Stock(1, 1, 50), new Stock(1, 10, 4), new Stock(10, 1, 7));
  private static final Order ORDER = new Order(1, 1, JUNE);
  private static final List<OrderLine> LINES =
      List.of(new OrderLine(1, 1, 1, JUNE, 100, 2), new OrderLine(1, 10, 1, JUNE, 40, 5));
  private static final Invoice INVOICE =
      new Invoice(
          1, 1, 1, JUNE, 400, List.of(new Payment("Gift card", 100), new Payment("Card", 300)));
  private static final List<Shipment> SHIPMENTS =
      List.of(new Shipment(1, 1, 1, "York", JUNE), new Shipment(1, 10, 10, "York", JUNE));
  private static final List<ShipmentLine> SHIPPED =
      List.of(
          new ShipmentLine(1, 1, 1, 1, 2),
          new ShipmentLine(1, 2, 1, 10, 3),
          new ShipmentLine(1, 3, 10, 10, 2));

  @Test
  void answersItsSixteenReadsOnTwoIndexes(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    ShopTable db = stocked(ShopTable.on(reads.client(), sandbox.name()));

    assertThat(reads.globalIndexes()).isEqualTo(2);
    assertThat(reads.get(() -> db.customer().get(CustomerKey.of(1)))).isEqualTo(CUSTOMER);
    assertThat(reads.get(() -> db.product().get(ProductKey.of(1)))).isEqualTo(PRODUCT);
    assertThat(reads.get(() -> db.warehouse().get(WarehouseKey.of(1)))).isEqualTo(WAREHOUSE);
    assertThat(reads.list(db.stock().from(ProductKey.of(1))))
        .containsExactly(STOCK.get(0), STOCK.get(1));
    assertThat(reads.collection(db.orderDetails(1), 9))
        .isEqualTo(
            new OrderDetails(Optional.of(ORDER), List.of(INVOICE), LINES, SHIPPED, SHIPMENTS));
    assertThat(reads.list(db.orderLine().ofOrder(1))).isEqualTo(LINES);
    assertThat(reads.list(db.invoice().ofOrder(1))).containsExactly(INVOICE);
    assertThat(reads.list(db.shipment().ofOrder(1))).isEqualTo(SHIPMENTS);
    assertThat(reads.list(db.orderLine().byProduct(1).at(IN_JUNE))).containsExactly(LINES.get(0));
    assertThat(reads.list(db.invoice().byId(1)))
        .containsExactly(INVOICE)
        .flatExtracting(Invoice::payments)
        .hasSize(2);
    assertThat(reads.collection(db.shipmentDetails(1), 3))
        .isEqualTo(new ShipmentDetails(SHIPPED.subList(0, 2), SHIPMENTS.subList(0, 1)));
    assertThat(reads.list(db.shipment().byWarehouse(1))).containsExactly(SHIPMENTS.get(0));
    assertThat(reads.list(db.stock().to(WarehouseKey.of(1))))
        .containsExactly(STOCK.get(0), STOCK.get(2));
    assertThat(reads.list(db.invoice().byCustomer(1).at(IN_JUNE))).containsExactly(INVOICE);
    assertThat(reads.list(db.orderLine().byCustomer(1).at(IN_JUNE))).isEqualTo(LINES);
  }

  private static ShopTable stocked(ShopTable db) {
    db.createTable();
    db.customer().create(CUSTOMER);
    db.product().putAll(List.of(PRODUCT, new Product(10, Map.of(), 40)));
    db.warehouse().putAll(List.of(WAREHOUSE, new Warehouse(10, "Hull")));
    db.stock().putAll(STOCK);
    db.order().putAll(List.of(ORDER, new Order(10, 1, JULY)));
    db.orderLine().putAll(LINES);
    db.orderLine().create(new OrderLine(10, 1, 1, JULY, 100, 1));
    db.invoice().putAll(List.of(INVOICE, new Invoice(10, 10, 1, JULY, 100, List.of())));
    db.shipment().putAll(SHIPMENTS);
    db.shipmentLine().putAll(SHIPPED);
    return db;
  }
}
