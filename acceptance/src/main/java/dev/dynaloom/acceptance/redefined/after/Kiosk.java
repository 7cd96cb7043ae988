package dev.dynaloom.acceptance.redefined.after;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** Nothing in it expires any more. */
@Table(name = "kiosk-after", entities = Kiosk.Ticket.class)
public interface Kiosk {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Ticket(@Id long id, long price) {}
}
