package dev.dynaloom.samples.orders;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

/** What a customer ordered at one time. */
@Entity
@AccessPattern(name = "byCustomer", by = "customerId", sortBy = "placedAt")
@AccessPattern(
    name = "inState",
    by = {"customerId", "state"},
    sortBy = "placedAt",
    local = true)
@AccessPattern(name = "byWarehouse", by = "warehouse", sortBy = "placedAt")
public record Order(
    @Id long customerId, @Id Instant placedAt, @Id int number, State state, String warehouse) {
  /** How far an order has come. */
  public enum State {
    PLACED,
    BACK_ORDERED,
    SHIPPED
  }
}
