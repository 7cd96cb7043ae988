package dev.dynaloom.acceptance.skipping;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Restricted;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Version;

/** Each type has a weight, which a test can spoil. */
@Table(
    name = "depot",
    entities = {Depot.Bay.class, Depot.Crate.class},
    edges = Depot.Belt.class)
@ItemCollection(
    name = "bayWithCrates",
    by = "bay",
    members = {
      @Member(value = Depot.Bay.class, name = "label"),
      @Member(value = Depot.Crate.class, name = "crates", sortBy = "number")
    })
public interface Depot {
  @Entity
  @History
  record Bay(@Id int bay, int weight, @Version long version) {}

  @Entity
  @AccessPattern(name = "inBay", by = "bay", sortBy = "number")
  @AccessPattern(name = "numbered", sortBy = "number", shards = 3)
  @AccessPattern(name = "all", scan = true)
  record Crate(@Id int bay, @Id int number, int weight, @Restricted(to = "customs") String goods) {}

  @Edge(predicate = "Feeds", mirrored = true)
  record Belt(@From(Bay.class) int source, @To(Bay.class) int target, int weight) {}
}
