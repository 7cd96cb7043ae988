package dev.dynaloom.samples.delivery;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

/** What a customer ordered at one time, from any number of vendors. */
@Entity
@AccessPattern(name = "byCustomer", by = "customerEmail", sortBy = "placedAt")
public record Order(@Id long orderId, String customerEmail, Instant placedAt, Status status) {}
