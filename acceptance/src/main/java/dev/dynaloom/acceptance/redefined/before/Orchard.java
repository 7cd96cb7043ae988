package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Ttl;
import dev.dynaloom.Version;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A total that depends on a copy, and an aggregate of values that expire. */
@Table(
    name = "orchard-before",
    entities = {
      Orchard.Tree.class,
      Orchard.Basket.class,
      Orchard.Pear.class,
      Orchard.Tip.class,
      Orchard.Sign.class,
      Orchard.Row.class
    })
public interface Orchard {
  @Entity
  record Tree(@Id long id, Market.Grade grade) {}

  @Entity
  record Basket(
      @Id long id, @TotalOf(value = Pear.class, via = "basket", when = "grade = POOR") long poor) {}

  @Entity
  record Pear(
      @Id long id,
      @References(Tree.class) long tree,
      @References(Basket.class) long basket,
      @Copy(via = "tree") Market.Grade grade) {}

  @Entity
  @Aggregate(name = "given", by = "gate")
  record Tip(@Id long id, String gate, @Nullable String picker, @Ttl Instant until) {}

  @Entity
  @History(drafts = true)
  @AccessPattern(name = "graded", by = "grade")
  record Sign(@Id long id, Market.Grade grade, @Nullable String text, @Version long version) {}

  @Entity
  @AccessPattern(name = "bearing", by = "each(grades)", returns = RowNumber.class)
  record Row(@Id long id, Set<Market.Grade> grades) {}

  record RowNumber(long id) {}
}
