package dev.dynaloom.samples.orders;

import static dev.dynaloom.samples.orders.Order.State.BACK_ORDERED;
import static dev.dynaloom.samples.orders.Order.State.PLACED;
import static dev.dynaloom.samples.orders.Order.State.SHIPPED;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Two customers' orders, from two warehouses. */
public final class OrdersExample implements Example {
  static final Instant NOW = Instant.parse("2024-03-20T12:00:00Z");
  static final Order JANUARY = order(1, "2024-01-15T09:00:00Z", 1, BACK_ORDERED, "Leeds");
  static final Order MARCH = order(1, "2024-03-01T00:00:00Z", 2, SHIPPED, "Leeds");
  static final Order TODAY = order(1, "2024-03-20T11:30:00Z", 3, BACK_ORDERED, "Leeds");
  static final Order SAME_MOMENT = order(1, "2024-03-20T11:30:00Z", 4, PLACED, "Hull");
  static final Order OTHER_CUSTOMER = order(10, "2024-03-20T11:00:00Z", 5, BACK_ORDERED, "Leeds");

  final OrdersTable db;

  public OrdersExample(Stage stage) {
    db = OrdersTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.order().putAll(List.of(JANUARY, MARCH, TODAY, SAME_MOMENT, OTHER_CUSTOMER));
  }

  @Override
  public List<Question> questions() {
    Instant firstOfMarch = Instant.parse("2024-03-01T00:00:00Z");
    Instant anHourAgo = NOW.minus(Duration.ofHours(1));
    var backOrders = db.order().inState(1, BACK_ORDERED).consistent();
    return List.of(
        Question.list(
            "Customer 1's orders in March",
            db.order().byCustomer(1).placedAt(KeyRange.between(firstOfMarch, NOW)),
            List.of(MARCH, TODAY, SAME_MOMENT)),
        Question.list(
            "Customer 1's back orders, strongly consistent", backOrders, List.of(JANUARY, TODAY)),
        Question.list(
            "The orders for Leeds in the last hour",
            db.order().byWarehouse("Leeds").placedAt(KeyRange.atLeast(anHourAgo)),
            List.of(OTHER_CUSTOMER, TODAY)));
  }

  private static Order order(
      long customer, String at, int number, Order.State state, String warehouse) {
    return new Order(customer, Instant.parse(at), number, state, warehouse);
  }
}
