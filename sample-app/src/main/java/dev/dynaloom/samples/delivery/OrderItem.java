package dev.dynaloom.samples.delivery;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

/** One line of an order, which one vendor supplies. */
@Entity
@AccessPattern(name = "ofOrder", by = "orderId", sortBy = "line")
@AccessPattern(name = "byVendor", by = "vendorId", sortBy = "placedAt")
public record OrderItem(
    @Id long orderId,
    @Id int line,
    long vendorId,
    String product,
    Instant placedAt,
    Status status) {}
