package dev.dynaloom.acceptance.release;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** A pattern with an index of its own, on a model with as few generated members as can be. */
@Table(name = "release-ledge", entities = Ledge.Pot.class)
interface Ledge {
  @Entity
  @AccessPattern(name = "withPlant", by = "plant", ownIndex = true)
  record Pot(@Id long id, String plant) {}
}
