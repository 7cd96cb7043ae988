package dev.dynaloom.acceptance.release02;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import dev.dynaloom.UpdatedAt;
import java.time.Instant;

/** Has few fields, since a client must use every member that is generated for it. */
@Table(name = "release-cloakroom", entities = Cloakroom.Coat.class)
public interface Cloakroom {
  @Entity
  @AccessPattern(name = "onPeg", by = "peg", ownIndex = true)
  @Aggregate(name = "waiting", when = "collected = false")
  record Coat(
      @Id long id,
      @Unique(when = "collected = false") int peg,
      boolean collected,
      @CreatedAt Instant leftAt,
      @UpdatedAt long changedAt) {}
}
