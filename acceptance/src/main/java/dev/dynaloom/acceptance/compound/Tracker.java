package dev.dynaloom.acceptance.compound;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.CreatedAt;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Ttl;
import dev.dynaloom.UpdatedAt;
import dev.dynaloom.Version;
import java.time.Instant;

/** Counters, and timestamps in each kind of row. */
@Table(
    name = "tracker",
    entities = {
      Tracker.Counter.class,
      Tracker.Issue.class,
      Tracker.Page.class,
      Tracker.Lease.class
    },
    edges = Tracker.Mention.class)
interface Tracker {
  @Entity
  record Counter(@Id String name, long last) {}

  @Entity
  @AccessPattern(name = "recent", by = "project", sortBy = "updatedAt")
  @Aggregate(name = "changed", by = "day(updatedAt)")
  record Issue(
      @Id String project,
      @Id long number,
      String title,
      @CreatedAt Instant createdAt,
      @UpdatedAt Instant updatedAt) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "byText", by = "text", sortBy = "updatedAt", consistent = true)
  record Page(
      @Id long id,
      String text,
      @Version long version,
      @CreatedAt @Nullable Instant createdAt,
      @UpdatedAt long updatedAt) {}

  @Entity
  record Lease(@Id String name, String holder, @Ttl Instant until, @UpdatedAt Instant renewedAt) {}

  @Edge(predicate = "Mention", inverse = "MentionedBy", mirrored = true)
  record Mention(
      @From(Page.class) long from,
      @To(Page.class) long to,
      int times,
      @Copy(via = "to", field = "text") String text,
      @Copy(via = "to", field = "createdAt") @Nullable Instant since,
      @UpdatedAt Instant updatedAt) {}
}
