// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.after;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;

/** It has dropped a type, a field and a pattern, and gained rows of each kind. */
@Table(
    name = "release-crew",
    entities = {Crew.Hand.class, Crew.Van.class, Crew.Shift.class},
    edges = Crew.Loan.class)
public interface Crew {
  @Entity
  record Hand(@Id long id, @Unique String badge, String team) {}

  @Entity
  @AccessPattern(name = "byColour", by = "colour", consistent = true)
  record Van(@Id String plate, String colour) {}

  @Entity
  @AccessPattern(name = "longest", sortBy = "hours", shards = 2)
  @Aggregate(name = "perHand", by = "hand", sum = "hours")
  @Aggregate(name = "perLength", by = "hours")
  record Shift(@Id long id, long hand, int hours) {}

  @Edge(predicate = "Borrowed", mirrored = true)
  record Loan(
      @From(Hand.class) long hand,
      @To(Van.class) String van,
      @Copy(via = "van") @Nullable String colour) {}
}
