package dev.dynaloom.benchmarks.model;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

@Entity
@AccessPattern(
    name = "byCustomer",
    by = "customerId",
    sortBy = {"status", "placedAt"})
@AccessPattern(name = "all", scan = true)
public record Order(
    @Id String orderId,
    long customerId,
    Status status,
    Instant placedAt,
    Instant updatedAt,
    BigDecimal total,
    boolean gift,
    String shipTo,
    String note,
    List<Line> lines) {}
