package dev.dynaloom.acceptance.keyparts;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;
import java.time.Instant;

@Table(
    name = "key-parts",
    entities = {
      Tracker.Issue.class,
      Tracker.Contact.class,
      Tracker.Memo.class,
      Tracker.Chore.class
    })
@ItemCollection(
    name = "about",
    by = "prefix(ignoreCase(subject), 4)",
    members = {
      @Member(value = Tracker.Contact.class, by = "prefix(ignoreCase(name), 4)"),
      @Member(value = Tracker.Memo.class, sortBy = "desc(at)")
    })
interface Tracker {
  enum Priority {
    URGENT,
    HIGH,
    MEDIUM,
    LOW
  }

  @Entity
  @AccessPattern(
      name = "board",
      by = "project",
      sortBy = {"ordinal(priority)", "desc(updatedAt)"})
  @AccessPattern(name = "search", by = "project", sortBy = "prefix(ignoreCase(title), 64)")
  record Issue(@Id long id, String project, Priority priority, String title, Instant updatedAt) {}

  @Entity
  record Contact(@Id long id, String name) {}

  @Entity
  @AccessPattern(
      name = "indexed",
      by = "owner",
      sortBy = "prefix(subject, 4)",
      returns = Stub.class)
  @AccessPattern(
      name = "lookedUp",
      by = "prefix(subject, 4)",
      consistent = true,
      returns = Stub.class)
  @AccessPattern(
      name = "scanned",
      by = {"prefix(ignoreCase(subject), 4)", "week(at)"},
      scan = true,
      returns = Stub.class)
  @AccessPattern(name = "inQuarter", by = "quarter(at)", scan = true)
  @Aggregate(
      name = "weekly",
      by = {"ignoreCase(owner)", "week(at)"})
  record Memo(@Id long id, String owner, @Default("untitled") String subject, Instant at) {}

  record Stub(long id) {}

  @Entity
  @AccessPattern(
      name = "queue",
      by = "owner",
      sortBy = {"ordinal(priority)", "place"})
  record Chore(@Id long id, String owner, Priority priority, int place, String note) {}
}
