package dev.dynaloom.acceptance.patterns;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import java.time.Instant;
import java.time.LocalDate;

@Table(
    name = "support",
    entities = {
      Support.Ticket.class,
      Support.Device.class,
      Support.Account.class,
      Support.Login.class
    })
interface Support {
  @Entity
  @AccessPattern(name = "openFor", by = "assignee", when = "status = OPEN", sortBy = "due")
  @AccessPattern(name = "everyOpen", when = "status = OPEN", scan = true)
  record Ticket(@Id long id, Status status, LocalDate due, @Nullable String assignee) {}

  enum Status {
    OPEN,
    CLOSED
  }

  @Entity
  @AccessPattern(name = "byOwner", by = "owner", consistent = true)
  record Device(@Id String serial, String owner) {}

  @Entity
  record Account(@Id long id, @Unique(ignoreCase = true) String email) {}

  @Entity
  record Login(@Id String token, long account, @Ttl Instant expires) {}
}
