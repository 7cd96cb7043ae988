package dev.dynaloom.acceptance.redefined.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Version;

/** Nothing in it expires any more, and its snacks are ranked. */
@Table(
    name = "kiosk-after",
    entities = {Kiosk.Ticket.class, Kiosk.Poster.class, Kiosk.Snack.class})
public interface Kiosk {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Ticket(@Id long id, long price) {}

  @Entity
  @History(drafts = true)
  record Poster(@Id long id, String text, @Version long version) {}

  @Entity
  @Aggregate(name = "stock", by = "kind")
  @AccessPattern(name = "commonest", of = "stock", sortBy = "desc(count)")
  record Snack(@Id long id, String kind) {}
}
