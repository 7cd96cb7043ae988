package dev.dynaloom.acceptance.faults;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import dev.dynaloom.UpdatedAt;
import java.time.Instant;
import java.util.Map;

/** A second table, which joins the network's transactions. */
@Table(name = "annex", entities = Annex.Poll.class)
public interface Annex {
  /** Has timestamps, of which one is in an index key, nested data, and a guard while it is open. */
  @Entity
  @AccessPattern(name = "recent", by = "board", sortBy = "desc(updatedAt)")
  record Poll(
      @Id long board,
      @Id long id,
      @Unique(when = "open = true") String code,
      boolean open,
      Address address,
      Map<String, Long> votes,
      @CreatedAt Instant createdAt,
      @UpdatedAt Instant updatedAt) {}

  record Address(String city, long seats) {}
}
