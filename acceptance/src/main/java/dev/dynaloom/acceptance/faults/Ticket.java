package dev.dynaloom.acceptance.faults;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** No edges, an index key of two fields, and a sparse index. */
@Entity
@AccessPattern(
    name = "byOwner",
    by = "owner",
    sortBy = {"status", "priority"})
@AccessPattern(name = "open", when = "status = OPEN", sortBy = "priority", shards = 2)
public record Ticket(@Id long id, long owner, Ticket.Status status, int priority, long votes) {
  /** Only open tickets are in the sparse index. */
  public enum Status {
    OPEN,
    CLOSED
  }
}
