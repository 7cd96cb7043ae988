package dev.dynaloom.acceptance.upgrades.original;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Version;

@Table(
    name = "office-original",
    entities = {Office.Person.class, Office.Desk.class, Office.Badge.class},
    edges = Office.Seat.class)
public interface Office {
  enum Level {
    TRAINEE,
    JUNIOR,
    SENIOR
  }

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "ofTeam", by = "team", consistent = true)
  record Person(@Id long id, String name, Level level, String team, @Version long version) {}

  @Entity
  @AccessPattern(name = "onFloor", by = "floor")
  @Aggregate(name = "perFloor", by = "floor")
  record Desk(@Id long id, int floor, String kind, @Restricted(to = "security") String pin) {}

  @Edge(mirrored = true)
  record Seat(
      @From(Person.class) long person,
      @To(Desk.class) long desk,
      int hour,
      int minute,
      boolean fixed) {}

  /** Another program writes these too. */
  @Entity
  @Keys(partition = "BADGE#{id}", sort = "BADGE")
  record Badge(@Id long id, String name) {}
}
