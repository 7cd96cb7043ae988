package dev.dynaloom.acceptance.writes;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import java.time.Instant;

@Entity
@AccessPattern(
    name = "byCustomer",
    by = "customer",
    sortBy = {"status", "createdAt"})
@AccessPattern(name = "open", by = "queue", sortBy = "createdAt", when = "status = OPEN")
public record Ticket(
    @Id long id,
    String customer,
    String queue,
    Status status,
    Instant createdAt,
    @Nullable String note) {}
