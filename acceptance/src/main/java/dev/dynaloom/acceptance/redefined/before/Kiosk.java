package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Version;
import java.time.Instant;

/** Its tickets and posters expire. */
@Table(
    name = "kiosk-before",
    entities = {Kiosk.Ticket.class, Kiosk.Poster.class, Kiosk.Snack.class})
public interface Kiosk {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Ticket(@Id long id, long price, @Ttl Instant until) {}

  @Entity
  @History(drafts = true)
  record Poster(@Id long id, String text, @Version long version, @Ttl Instant until) {}

  @Entity
  @Aggregate(name = "stock", by = "kind")
  record Snack(@Id long id, String kind) {}
}
