package dev.dynaloom.samples.delivery;

import static dev.dynaloom.samples.delivery.Status.ACCEPTED;
import static dev.dynaloom.samples.delivery.Status.DELIVERED;
import static dev.dynaloom.samples.delivery.Status.PLACED;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Three orders. Sam is both a customer and a driver. */
public final class DeliveryExample implements Example {
  static final String SAM = "sam@example.com";
  static final String KIM = "kim@example.com";
  private static final String LEE = "lee@example.com";
  private static final Instant MONDAY = Instant.parse("2024-03-18T18:00:00Z");
  private static final Instant TUESDAY = Instant.parse("2024-03-19T18:00:00Z");

  private static final Customer CUSTOMER = new Customer(SAM, "Sam at home");
  private static final Driver DRIVER = new Driver(SAM, "Sam at work");
  private static final Vendor BAKERY = new Vendor(1, "Bakery");
  private static final Order PAST = new Order(10, SAM, MONDAY, DELIVERED, CUSTOMER.name());
  static final Order OPEN = new Order(1, SAM, TUESDAY, ACCEPTED, CUSTOMER.name());
  static final OrderItem BREAD = new OrderItem(1, 1, 1, "Bread", TUESDAY, ACCEPTED);
  static final OrderItem MILK = new OrderItem(1, 2, 2, "Milk", TUESDAY, PLACED);
  private static final OrderItem CAKE = new OrderItem(10, 1, 1, "Cake", MONDAY, DELIVERED);
  private static final Trip PAST_TRIP =
      new Trip(10, KIM, MONDAY.plusSeconds(1800), "1 High Street");
  static final Trip TRIP = new Trip(1, KIM, TUESDAY.plusSeconds(1800), "1 High Street");
  private static final List<Position> KIMS_ROUTE =
      List.of(new Position(KIM, 0, "A1"), new Position(KIM, 5, "B1"), new Position(KIM, 10, "B2"));
  private static final List<Position> SAMS_ROUTE =
      List.of(new Position(SAM, 0, "B1"), new Position(SAM, 5, "B1"), new Position(SAM, 10, "B10"));

  final DeliveryTable db;

  public DeliveryExample(Stage stage) {
    db = DeliveryTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.customer().putAll(List.of(CUSTOMER, new Customer(LEE, "Lee")));
    db.driver().putAll(List.of(DRIVER, new Driver(KIM, "Kim")));
    db.vendor().putAll(List.of(BAKERY, new Vendor(2, "Dairy")));
    db.order().putAll(List.of(PAST, OPEN, Order.of(2, LEE, TUESDAY)));
    db.orderItem().putAll(List.of(BREAD, MILK, CAKE));
    db.trip().putAll(List.of(PAST_TRIP, TRIP));
    db.position().putAll(KIMS_ROUTE);
    db.position().putAll(SAMS_ROUTE);
  }

  @Override
  public List<Question> questions() {
    KeyRange<Instant> tuesday =
        KeyRange.between(
            Instant.parse("2024-03-19T00:00:00Z"), Instant.parse("2024-03-19T23:59:59Z"));
    return List.of(
        Question.one("1. A customer", () -> db.customer().get(CustomerKey.of(SAM)), CUSTOMER),
        Question.one("2. A vendor", () -> db.vendor().get(VendorKey.of(1)), BAKERY),
        Question.one(
            "3. A driver with the same email", () -> db.driver().get(DriverKey.of(SAM)), DRIVER),
        Question.list(
            "4. A customer's orders on Tuesday",
            db.order().byCustomer(SAM).placedAt(tuesday),
            List.of(OPEN)),
        Question.of(
            "5. An order with its customer's name, its delivery and its items",
            () -> db.orderDetails(1).get(),
            new OrderDetails(Optional.of(OPEN), Optional.of(TRIP), List.of(BREAD, MILK))),
        Question.one(
            "6. An order's status",
            () -> db.order().get(OrderKey.of(1)).map(Order::status),
            ACCEPTED),
        Question.list("7. An order's items", db.orderItem().ofOrder(1), List.of(BREAD, MILK)),
        Question.one(
            "8. One item's status",
            () -> db.orderItem().get(OrderItemKey.of(1, 2)).map(OrderItem::status),
            PLACED),
        Question.list(
            "9. A vendor's items on Tuesday",
            db.orderItem().byVendor(1).placedAt(tuesday),
            List.of(BREAD)),
        Question.list(
            "10. A driver's deliveries on Tuesday",
            db.trip().byDriver(KIM).dueAt(tuesday),
            List.of(TRIP)),
        Question.list("11. A driver's three positions", db.position().ofDriver(KIM), KIMS_ROUTE),
        Question.list(
            "12. The drivers in sector B1 in 5 minutes",
            db.position().inSector("B1", 5),
            List.of(KIMS_ROUTE.get(1), SAMS_ROUTE.get(1))));
  }
}
