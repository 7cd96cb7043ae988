package dev.dynaloom.acceptance.patterns;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Unique;
import java.time.Instant;

@Table(name = "bin", entities = Bin.Project.class)
interface Bin {
  @Entity
  @AccessPattern(name = "active", by = "team", when = "deletedAt is absent")
  @Aggregate(name = "perTeam", by = "team", sum = "budget", when = "deletedAt is absent")
  record Project(
      @Id long id,
      String team,
      @Unique(within = "team", when = "deletedAt is absent") String name,
      long budget,
      @Nullable Instant deletedAt) {}
}
