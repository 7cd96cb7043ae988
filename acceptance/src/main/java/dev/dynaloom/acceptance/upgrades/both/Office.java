package dev.dynaloom.acceptance.upgrades.both;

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
import dev.dynaloom.UpgradedBy;
import dev.dynaloom.Version;
import java.time.LocalTime;

@Table(
    name = "office-both",
    entities = {Office.Person.class, Office.Desk.class, Office.Badge.class},
    edges = Office.Seat.class)
public interface Office {
  enum Level {
    JUNIOR,
    SENIOR
  }

  enum Kind {
    SITTING,
    STANDING
  }

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "ofTeam", by = "team", consistent = true)
  @UpgradedBy({SplitName.class, MergeLevels.class})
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
  @UpgradedBy({KindAsEnum.class, AddLabel.class})
  record Desk(
      @Id long id, int floor, Kind kind, String label, @Restricted(to = "security") String pin) {}

  @Edge(mirrored = true)
  @UpgradedBy(JoinTime.class)
  record Seat(
      @From(Person.class) long person, @To(Desk.class) long desk, LocalTime at, boolean fixed) {}

  /** Another program writes these too. */
  @Entity
  @Keys(partition = "BADGE#{id}", sort = "BADGE")
  @UpgradedBy(SplitName.class)
  record Badge(@Id long id, String first, @Nullable String last) {}
}
