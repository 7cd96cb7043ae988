package dev.dynaloom.acceptance.evolution.first;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;

@Table(
    name = "guild-first",
    entities = {
      Guild.User.class,
      Guild.Task.class,
      Guild.Chore.class,
      Guild.Desk.class,
      Guild.Lane.class,
      Guild.Flag.class,
      Guild.Visit.class
    },
    edges = {Guild.Likes.class})
public interface Guild {
  @Entity
  record User(@Id long id, String name, String city) {}

  @Edge(predicate = "Likes", mirrored = true, inverse = "LikedBy", enforced = false)
  record Likes(@From(User.class) long user, @To(User.class) long liked, int stars) {}

  enum Priority {
    LOWEST,
    LOW,
    HIGH
  }

  enum Colour {
    RED,
    BLUE
  }

  @Entity
  @Suppress("DL207")
  @AccessPattern(name = "byPriority", by = "priority")
  record Task(@Id long id, @Version long version, Priority priority) {}

  @Entity
  @AccessPattern(name = "minor", by = "owner", when = "priority = LOW")
  record Chore(@Id long id, long owner, Priority priority) {}

  @Entity
  record Desk(@Id long id, @Unique Priority priority) {}

  @Entity
  record Lane(@Id Priority priority) {}

  @Entity
  record Flag(@Id long id, Colour colour) {}

  @Entity
  @Aggregate(name = "perPage", by = "page")
  record Visit(@Id long id, String page, @Nullable @Ttl Instant until) {}
}
