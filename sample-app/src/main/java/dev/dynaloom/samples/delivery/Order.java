package dev.dynaloom.samples.delivery;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import java.time.Instant;

/**
 * What a customer ordered at one time, from any number of vendors. The stream's consumer keeps the
 * copy of their name, as they may have any number of orders.
 */
@Entity
@AccessPattern(name = "byCustomer", by = "customerEmail", sortBy = "placedAt")
public record Order(
    @Id long orderId,
    @References(Customer.class) String customerEmail,
    Instant placedAt,
    Status status,
    @Copy(via = "customerEmail", field = "name", eventual = true) String customerName) {
  /** A new order, whose customer's name {@code create} fills in. */
  public static Order of(long orderId, String customerEmail, Instant placedAt) {
    return new Order(orderId, customerEmail, placedAt, Status.PLACED, "");
  }
}
