package dev.dynaloom.acceptance.keyparts;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** The chores of {@link Tracker}, once their enum has a new constant at its end. */
@Table(name = "key-parts-later", entities = LaterTracker.LaterChore.class)
interface LaterTracker {
  enum Priority {
    URGENT,
    HIGH,
    MEDIUM,
    LOW,
    SOMEDAY
  }

  @Entity(type = "Chore")
  @AccessPattern(
      name = "queue",
      by = "owner",
      sortBy = {"ordinal(priority)", "place"})
  record LaterChore(@Id long id, String owner, Priority priority, int place, String note) {}
}
