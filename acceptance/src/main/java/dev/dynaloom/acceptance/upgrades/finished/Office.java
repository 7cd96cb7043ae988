package dev.dynaloom.acceptance.upgrades.finished;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Variant;
import dev.dynaloom.Version;
import java.time.LocalTime;

@Table(
    name = "office-finished",
    entities = {Office.Person.class, Office.Desk.class, Office.Badge.class},
    edges = Office.Seat.class)
public interface Office {
  enum Level {
    JUNIOR,
    @Variant("SENIOR")
    EXPERT
  }

  enum Kind {
    SITTING,
    STANDING
  }

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "ofTeam", by = "team", consistent = true)
  record Person(
      @Id long id,
      String first,
      @Nullable String last,
      Level level,
      String team,
      @Version long version) {}

  @Entity
  @AccessPattern(name = "onFloor", by = "floor")
  @Aggregate(name = "perFloor", by = "floor")
  record Desk(
      @Id long id, int floor, Kind kind, String label, @Restricted(to = "security") String pin) {}

  @Edge(mirrored = true)
  record Seat(
      @From(Person.class) long person, @To(Desk.class) long desk, LocalTime at, boolean fixed) {}

  /** Another program writes these too. */
  @Entity
  @Keys(partition = "BADGE#{id}", sort = "BADGE")
  record Badge(@Id long id, String first, @Nullable String last) {}
}
