package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import java.time.Instant;

@Entity
@AccessPattern(
    name = "byCustomer",
    by = "customer",
    sortBy = {"status", "openedAt"})
@AccessPattern(name = "queue", by = "assignee", sortBy = "openedAt", when = "status != CLOSED")
record Ticket(
    @Id long ticketId,
    String customer,
    Status status,
    Instant openedAt,
    @Nullable String assignee,
    @Default("3") int priority) {}
