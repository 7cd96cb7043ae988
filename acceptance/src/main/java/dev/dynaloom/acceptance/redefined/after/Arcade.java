package dev.dynaloom.acceptance.redefined.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import org.jspecify.annotations.Nullable;

/** Two types have gained an eventual copy of one parent's field. */
@Table(
    name = "arcade-after",
    stream = true,
    entities = {Arcade.Hall.class, Arcade.Machine.class, Arcade.Notice.class})
public interface Arcade {
  @Entity
  record Hall(@Id long id, String city) {}

  @Entity
  @AccessPattern(name = "inCity", by = "city")
  record Machine(
      @Id long id,
      @References(Hall.class) long hall,
      @Copy(via = "hall", eventual = true) @Nullable String city) {}

  @Entity
  record Notice(
      @Id long id,
      @References(Hall.class) long hall,
      @Copy(via = "hall", eventual = true) @Nullable String city) {}
}
