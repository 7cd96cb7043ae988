package dev.dynaloom.acceptance.erasure;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.AppendOnly;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.References;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Table(
    name = "erasure-studio",
    entities = {Studio.Artist.class, Studio.Sketch.class, Studio.Receipt.class},
    edges = Studio.Viewing.class)
@Suppress("DL312") // No tenant is called Artist or Sketch.
public interface Studio {
  /** Is shared. */
  @Entity
  @AccessPattern(name = "everyone", scan = true)
  record Artist(@Id long id, @TotalOf(value = Sketch.class, via = "artist") long sketches) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "titled", by = "title")
  @AccessPattern(name = "titledAnywhere", by = "title", acrossTenants = true)
  @Aggregate(name = "perTitle", by = "title")
  @AccessPattern(name = "commonest", of = "perTitle", sortBy = "desc(count)")
  record Sketch(
      @TenantField String org,
      @Id long id,
      @References(Artist.class) long artist,
      @References(Sketch.class) @Nullable Long after,
      @Unique(acrossTenants = true) String code,
      String title,
      @Version long version) {}

  @Edge(mirrored = true)
  @AppendOnly
  record Viewing(
      @TenantField String org,
      @From(Artist.class) long artist,
      @To(Sketch.class) long sketch,
      String remark) {}

  @Entity
  @Keys(partition = "{org}#RECEIPT#{id}", sort = "RECEIPT")
  record Receipt(@TenantField String org, @Id long id, @Ttl Instant until) {}
}
