package dev.dynaloom.acceptance.adopted.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.adopted.PublishedTable;
import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class OnlineShopTest {
  private static final KeyRange<LocalDateTime> JUNE =
      KeyRange.between(
          LocalDateTime.parse("2020-06-01T00:00:00"), LocalDateTime.parse("2020-06-30T23:59:59"));
  private static final KeyRange<LocalDateTime> JUNE_21 =
      KeyRange.between(
          LocalDateTime.parse("2020-06-21T00:00:00"), LocalDateTime.parse("2020-06-21T23:59:59"));

  private PublishedTable published;
  private Reads reads;
  private OnlineShopTable db;

  @BeforeEach
  void load(Sandbox sandbox) throws IOException {
    published = PublishedTable.read("online-shop.json");
    published.load(sandbox);
    reads = new Reads(sandbox);
    db = OnlineShopTable.on(reads.client(), sandbox.name());
  }

  @Test
  void answersReadsOneToEightFromTheTable() {
    assertThat(reads.get(() -> db.customer().get(CustomerKey.of(12345))).name())
        .isEqualTo("Samaneh");
    assertThat(reads.get(() -> db.product().get(ProductKey.of(12345))).price()).isEqualTo(100);
    assertThat(reads.get(() -> db.warehouse().get(WarehouseKey.of(12345))).address())
        .containsEntry("City", "Goteborg");
    assertThat(reads.list(db.stock().from(ProductKey.of(99887))))
        .containsExactly(new Stock(99887, 12345, 4), new Stock(99887, 12376, 4));
    OrderDetails order = reads.collection(db.orderDetails(12345), 9);
    assertThat(
            List.of(
                order.orders(),
                order.lines(),
                order.invoices(),
                order.shipments(),
                order.shipmentLines()))
        .extracting(List::size)
        .containsExactly(1, 2, 1, 2, 3);
    assertThat(reads.list(db.orderLine().ofOrder(12345)))
        .containsExactly(
            new OrderLine(12345, 12345, 12345, LocalDateTime.parse("2020-06-21T19:18:00"), 100, 2),
            new OrderLine(12345, 99887, 12345, LocalDateTime.parse("2020-06-21T19:20:00"), 40, 5));
    assertThat(reads.list(db.invoice().ofOrder(12345)))
        .extracting(Invoice::invoiceId)
        .containsExactly(55443L);
    assertThat(reads.list(db.shipment().ofOrder(12345)))
        .extracting(Shipment::shipmentId)
        .containsExactly(88899L, 98765L);
  }

  @Test
  void answersReadsNineToSixteenFromTheIndexes() {
    assertThat(reads.list(db.orderLine().byProduct(99887).at(JUNE_21)))
        .extracting(OrderLine::quantity)
        .containsExactly(5);
    assertThat(reads.list(db.invoice().byId(55443)))
        .singleElement()
        .satisfies(
            invoice ->
                assertThat(invoice.detail().payments())
                    .extracting(Invoice.Payment::type, Invoice.Payment::amount)
                    .containsExactly(tuple("GiftCard", 100), tuple("MasterCard", 300)));
    ShipmentDetails shipment = reads.collection(db.shipmentDetails(98765), 3);
    assertThat(shipment.shipments()).extracting(Shipment::warehouseId).containsExactly(12345L);
    assertThat(shipment.lines())
        .extracting(ShipmentLine::productId)
        .containsExactly(12345L, 99887L);
    assertThat(reads.list(db.shipment().byWarehouse(12345)))
        .extracting(Shipment::shipmentId)
        .containsExactly(98765L);
    assertThat(reads.list(db.stock().to(WarehouseKey.of(12345))))
        .extracting(Stock::quantity)
        .containsExactly(50, 4);
    assertThat(reads.list(db.invoice().byCustomer(12345).date(JUNE)))
        .extracting(Invoice::amount)
        .containsExactly(400);
    assertThat(reads.list(db.orderLine().byCustomer(12345).at(JUNE)))
        .extracting(OrderLine::productId)
        .containsExactly(12345L, 99887L);
  }

  @Test
  void theTableIsWhatTheModelNeeds() {
    assertThat(db.verify()).isEmpty();
  }

  @Test
  void auditFindsTheStockRowWithoutIndexKeysAndRepairMendsIt(Sandbox sandbox) {
    assertThat(db.stock().to(WarehouseKey.of(12376)).list()).isEmpty();
    assertThat(db.audit().findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding)
                  .extracting(Finding::kind, Finding::partitionKey, Finding::sortKey)
                  .containsExactly(Finding.Kind.STALE_KEYS, "p#99887", "w#12376");
              assertThat(finding.message()).contains("GSI2");
            });

    assertThat(db.repair().mended()).hasSize(1);

    assertThat(db.stock().to(WarehouseKey.of(12376)).list())
        .containsExactly(new Stock(99887, 12376, 4));
    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .containsExactlyInAnyOrderElementsOf(mendedRows());
    assertThat(sandbox.rows())
        .filteredOn(published.rows()::contains)
        .hasSize(published.rows().size() - 1);
  }

  @Test
  void writesTheSameRows() {
    try (Sandbox empty = Sandbox.open(Engine.MOTO)) {
      published.create(empty);
      OnlineShopTable copy = OnlineShopTable.on(empty.client(), empty.name());

      copy.customer()
          .putAll(
              db.customer()
                  .getAll(Stream.of(12345, 23456, 54321).map(CustomerKey::of).toList())
                  .values());
      copy.warehouse()
          .putAll(
              db.warehouse()
                  .getAll(Stream.of(12345, 12376).map(WarehouseKey::of).toList())
                  .values());
      for (ProductKey product : List.of(ProductKey.of(12345), ProductKey.of(99887))) {
        copy.product().create(db.product().get(product).orElseThrow());
        db.stock().from(product).list().forEach(copy.stock()::link);
      }
      OrderDetails order = db.orderDetails(12345).get();
      CollectionWalk.check(db.orderDetails(12345), order, 2, "orderDetails");
      copy.transaction(
          tx -> {
            order.orders().forEach(tx.order()::create);
            order.lines().forEach(tx.orderLine()::create);
            order.invoices().forEach(tx.invoice()::put);
            order.shipments().forEach(tx.shipment()::put);
            order.shipmentLines().forEach(tx.shipmentLine()::create);
          });

      assertThat(PublishedTable.withoutBookkeeping(empty))
          .containsExactlyInAnyOrderElementsOf(mendedRows());
    }
  }

  @Test
  void anUpdateKeepsTheFieldsThatLiveOnlyInIndexKeys() {
    OrderLineKey key = OrderLineKey.of(12345, 99887);
    LocalDateTime july = LocalDateTime.parse("2020-07-01T08:00:00");

    db.orderLine().update(key, line -> line.quantity(6));
    db.orderLine().update(key, line -> line.at(july));

    OrderLine moved = new OrderLine(12345, 99887, 12345, july, 40, 6);
    assertThat(db.orderLine().byCustomer(12345).at(KeyRange.atLeast(july)).list())
        .containsExactly(moved);
    assertThat(db.orderLine().byProduct(99887).at(july).list()).containsExactly(moved);
  }

  /** The published rows, with the index keys that one of them lacks. */
  private List<Map<String, AttributeValue>> mendedRows() {
    return published.rows().stream()
        .<Map<String, AttributeValue>>map(
            row -> {
              Map<String, AttributeValue> mended = new HashMap<>(row);
              if (row.get("PK").s().equals("p#99887") && row.get("SK").s().equals("w#12376")) {
                mended.putAll(Map.of("GSI2-PK", row.get("SK"), "GSI2-SK", row.get("PK")));
              }
              return mended;
            })
        .toList();
  }
}
