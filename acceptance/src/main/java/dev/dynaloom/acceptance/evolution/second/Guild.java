package dev.dynaloom.acceptance.evolution.second;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Attribute;
import dev.dynaloom.Converter;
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
    name = "guild-second",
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
  @AccessPattern(name = "byName", by = "name")
  record User(@Id long id, String name, String city) {}

  @Edge(predicate = "Likes", mirrored = true, inverse = "LikedBy")
  record Likes(@From(User.class) long user, @To(User.class) long liked, int stars) {}

  enum Priority {
    LOW,
    HIGH
  }

  enum Colour {
    RED
  }

  final class PriorityName implements Converter<Priority, String> {
    @Override
    public String toStored(Priority value) {
      return value.name();
    }

    @Override
    public Priority fromStored(String name) {
      return name.equals("LOWEST") ? Priority.LOW : Priority.valueOf(name);
    }
  }

  @Entity
  @Suppress("DL207")
  @AccessPattern(name = "byPriority", by = "priority")
  record Task(
      @Id long id,
      @Version long version,
      @Attribute(converter = PriorityName.class) Priority priority) {}

  @Entity
  @AccessPattern(name = "minor", by = "owner", when = "priority = 'LOW'")
  record Chore(
      @Id long id, long owner, @Attribute(converter = PriorityName.class) Priority priority) {}

  @Entity
  record Desk(@Id long id, @Unique @Attribute(converter = PriorityName.class) Priority priority) {}

  @Entity
  record Lane(@Id @Attribute(converter = PriorityName.class) Priority priority) {}

  @Entity
  record Flag(@Id long id, Colour colour) {}

  @Entity
  @Aggregate(name = "perPage", by = "page")
  record Visit(@Id long id, String page, @Nullable @Ttl Instant until) {}
}
