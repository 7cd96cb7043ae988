package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import java.time.Instant;

/** Its one type expires. */
@Table(name = "kiosk-before", entities = Kiosk.Ticket.class)
public interface Kiosk {
  @Entity
  @Aggregate(name = "sold", sum = "price")
  record Ticket(@Id long id, long price, @Ttl Instant until) {}
}
