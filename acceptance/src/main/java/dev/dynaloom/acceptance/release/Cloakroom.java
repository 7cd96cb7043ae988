package dev.dynaloom.acceptance.release;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import dev.dynaloom.UpdatedAt;
import java.time.Instant;

/** The annotations and options that 0.2 added, on a model with few generated members. */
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
