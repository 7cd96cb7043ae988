package dev.dynaloom.samples.delivery;

import static dev.dynaloom.samples.delivery.DeliveryExample.BREAD;
import static dev.dynaloom.samples.delivery.DeliveryExample.KIM;
import static dev.dynaloom.samples.delivery.DeliveryExample.MILK;
import static dev.dynaloom.samples.delivery.DeliveryExample.SAM;
import static dev.dynaloom.samples.delivery.Status.ACCEPTED;
import static dev.dynaloom.samples.delivery.Status.PLACED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.samples.demo.Stage;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DeliveryTest {
  @AutoClose private final Stage stage = new Stage();
  private final DeliveryTable db = new DeliveryExample(stage).db;

  @Test
  void aCustomerPlacesAnOrderWithItsItems() {
    Instant now = Instant.parse("2024-03-20T18:00:00Z");

    OrderItem buns = new OrderItem(3, 1, 1, "Buns", now, PLACED);

    db.transaction(
        tx -> {
          tx.order().create(Order.of(3, SAM, now));
          tx.orderItem().create(buns);
        });

    Order order = new Order(3, SAM, now, PLACED, "Sam at home");
    assertThat(db.orderDetails(3).get())
        .isEqualTo(new OrderDetails(Optional.of(order), Optional.empty(), List.of(buns)));
    assertThat(db.orderItem().byVendor(1).descending().first()).contains(buns);
  }

  @Test
  void anOrderNeedsItsCustomer() {
    assertThatThrownBy(() -> db.order().create(Order.of(3, KIM, Instant.EPOCH)))
        .isInstanceOf(NotFoundException.class);
    assertThatThrownBy(() -> db.customer().delete(CustomerKey.of(SAM)))
        .isInstanceOf(HasEdgesException.class);
  }

  @Test
  void aCustomersNewNameReachesTheirOrdersThroughTheStream() {
    db.customer().update(CustomerKey.of(SAM), customer -> customer.name("Samantha"));
    db.changeConsumer().poller(stage.sandbox().streamsClient(), "names").poll();

    assertThat(db.orderDetails(1).get().order().map(Order::customerName)).contains("Samantha");
    assertThat(db.order().byCustomer(SAM).list())
        .extracting(Order::customerName)
        .containsExactly("Samantha", "Samantha");
  }

  @Test
  void aVendorAcceptsAnItemOnce() {
    assertThat(accept(MILK).status()).isEqualTo(ACCEPTED);
    assertThatThrownBy(() -> accept(BREAD)).isInstanceOf(ConditionFailedException.class);
  }

  @Test
  void aDriverWhoMovesLeavesTheSector() {
    db.position().put(new Position(KIM, 5, "C3"));

    assertThat(db.position().inSector("B1", 5).list())
        .extracting(Position::driverEmail)
        .containsExactly(SAM);
    assertThat(db.position().inSector("C3", 5).list())
        .extracting(Position::driverEmail)
        .containsExactly(KIM);
  }

  private OrderItem accept(OrderItem item) {
    return db.orderItem()
        .update(OrderItemKey.of(item), i -> i.status(ACCEPTED), c -> c.status().eq(PLACED));
  }
}
