package dev.dynaloom.acceptance.release02;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TotalOf;

/** Has few fields, since a client must use every member that is generated for it. */
@Table(
    name = "release-orchard",
    entities = {Orchard.Tree.class, Orchard.Pear.class})
public interface Orchard {
  @Entity
  record Tree(
      @Id int row,
      @Id int number,
      String kind,
      @TotalOf(value = Pear.class, via = "tree", sum = "id", when = "kind != 'x'") long weight) {}

  @Entity
  @Aggregate(name = "picked", by = "row")
  @AccessPattern(name = "rows", of = "picked")
  record Pear(
      @Id int id,
      int row,
      @References(value = Tree.class, within = "row") int tree,
      @Copy(via = "tree", eventual = true) String kind) {}
}
