package dev.dynaloom.acceptance.release;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;

/** A unique field and an aggregate with a condition, on a model with few generated members. */
@Table(name = "release-cloakroom", entities = Cloakroom.Coat.class)
interface Cloakroom {
  @Entity
  @Aggregate(name = "waiting", when = "collected = false")
  record Coat(@Id long id, @Unique(when = "collected = false") int peg, boolean collected) {}
}
