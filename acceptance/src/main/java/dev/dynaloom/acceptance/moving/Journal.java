package dev.dynaloom.acceptance.moving;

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

/** The blog, with text for ids. */
@Table(
    name = "moving-journal",
    entities = {Journal.Author.class, Journal.Piece.class},
    edges = Journal.Vote.class)
public interface Journal {
  @Entity
  record Author(@Id String id, @Unique @Nullable String email, @CreatedAt Instant joinedAt) {}

  @Entity
  record Piece(@Id String id, String text, @Version long version) {}

  @Edge
  record Vote(@From(Author.class) String author, @To(Piece.class) String piece) {}
}
