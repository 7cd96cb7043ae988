package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** Its machines and notices name their hall, without a reference. */
@Table(
    name = "arcade-before",
    stream = true,
    entities = {Arcade.Hall.class, Arcade.Machine.class, Arcade.Notice.class})
public interface Arcade {
  @Entity
  record Hall(@Id long id, String city) {}

  @Entity
  record Machine(@Id long id, long hall) {}

  @Entity
  record Notice(@Id long id, long hall) {}
}
