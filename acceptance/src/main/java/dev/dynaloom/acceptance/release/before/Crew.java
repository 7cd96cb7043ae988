// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.To;

/** A table without a TTL. */
@Table(
    name = "release-crew-before",
    entities = {Crew.Hand.class, Crew.Van.class, Crew.Shift.class, Crew.Memo.class},
    edges = Crew.Loan.class)
public interface Crew {
  @Entity
  @AccessPattern(name = "byTeam", by = "team")
  record Hand(@Id long id, String badge, String team, @Nullable String nickname) {}

  @Entity
  record Van(@Id String plate, String colour) {}

  @Entity
  @AccessPattern(name = "longest", sortBy = "hours", shards = 2)
  @Aggregate(name = "perHand", by = "hand", sum = "hours")
  record Shift(@Id long id, long hand, int hours) {}

  @Entity
  record Memo(@Id long id) {}

  @Edge(predicate = "Borrowed", reverse = false, enforced = false)
  record Loan(@From(Hand.class) long hand, @To(Van.class) String van) {}
}
