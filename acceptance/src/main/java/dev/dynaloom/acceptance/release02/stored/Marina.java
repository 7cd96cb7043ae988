// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.stored;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import dev.dynaloom.UpdatedAt;
import dev.dynaloom.Version;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a tenant each kind of row. */
@Table(
    name = "release-marina",
    entities = {Marina.Harbour.class, Marina.Berth.class},
    edges = Marina.Cable.class)
public interface Marina {
  @Entity
  record Harbour(@TenantField String harbour, Power power, Map<String, Integer> calls) {}

  record Power(int volts, @Nullable String supplier) {}

  @Entity
  @History
  @AccessPattern(name = "onPier", by = "pier", consistent = true)
  @AccessPattern(name = "ofLength", by = "metres")
  @Aggregate(name = "perPier", by = "ignoreCase(pier)", sum = "metres")
  record Berth(
      @TenantField String harbour,
      @Id int number,
      String pier,
      @Unique String code,
      int metres,
      @Version long version,
      @UpdatedAt Instant changedAt) {}

  @Edge(predicate = "Feeds", mirrored = true)
  record Cable(
      @TenantField String harbour, @From(Berth.class) int source, @To(Berth.class) int sink) {}
}
