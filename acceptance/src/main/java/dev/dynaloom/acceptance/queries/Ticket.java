package dev.dynaloom.acceptance.queries;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Ttl;
import java.time.Instant;

@Entity
@AccessPattern(name = "inQueue", by = "queue", sortBy = "rank")
@AccessPattern(name = "byAssignee", by = "assignee", sortBy = "rank", returns = TicketRank.class)
@AccessPattern(name = "ranked", sortBy = "rank", shards = 4)
@AccessPattern(name = "urgent", when = "urgent = true", scan = true)
public record Ticket(
    @Id int id,
    String queue,
    int rank,
    boolean urgent,
    @Nullable String assignee,
    @Ttl @Nullable Instant expires) {}
