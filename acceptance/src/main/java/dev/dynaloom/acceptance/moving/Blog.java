package dev.dynaloom.acceptance.moving;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Has numbers for ids, and the scans and the stream that a move needs. */
@Table(
    name = "moving-blog",
    entities = {Blog.Writer.class, Blog.Essay.class},
    edges = Blog.Star.class,
    stream = true)
public interface Blog {
  @Entity
  @AccessPattern(name = "all", scan = true)
  record Writer(@Id long id, @Unique @Nullable String email, @CreatedAt Instant joinedAt) {}

  @Entity
  @AccessPattern(name = "all", scan = true)
  record Essay(@Id long id, String text, @Version long version) {}

  @Edge
  @AccessPattern(name = "all", scan = true)
  record Star(@From(Writer.class) long writer, @To(Essay.class) long essay) {}
}
