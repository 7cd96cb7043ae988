package dev.dynaloom.samples.delivery;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Instant;

/** The delivery of one order. */
@Entity
@AccessPattern(name = "byDriver", by = "driverEmail", sortBy = "dueAt")
public record Trip(@Id long orderId, String driverEmail, Instant dueAt, String address) {}
