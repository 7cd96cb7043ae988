package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What sets a parent's row apart: its totals, and the floor that keeps older code off them. */
public final class ParentRow {
  private static final AttributeValue ZERO = AttributeValues.number(0);

  private ParentRow() {}

  /** Whether children have added to nothing but 0 there. An older row may hold anything. */
  public static boolean hasBegun(Reference.Total total, Map<String, AttributeValue> row) {
    return Binding.floorOf(row) >= total.begunIn();
  }

  /**
   * Gives a value that is written its stored totals, whatever the caller passed. They change
   * without its {@code _rev}, so a write that rests on one names it outright.
   */
  static void keepTotals(Transition parent, WriteSet writes) {
    ValueWrite write = parent.write();
    Map<String, AttributeValue> stored = parent.stored();
    for (Reference.Total total : write.binding().writes().totals()) {
      String name = total.attribute();
      AttributeValue held = stored == null ? null : stored.get(name);
      boolean isKept =
          stored != null && held != null && held.n() != null && hasBegun(total, stored);
      boolean isTested =
          write.any(
              step -> step.condition() != null && step.condition().attributes().contains(name));
      if (!write.onlyChecks()) {
        parent.set(name, isKept ? held : ZERO);
      }
      if (stored != null && (isTested || (!isKept && !write.onlyChecks()))) {
        writes.row(write.key(), write::describe).require(Expr.is(name, held));
      }
    }
  }

  /**
   * Shuts out the code that would change a copied field without its token, or overwrite a total.
   * The revision stays, since the rest of the row is no newer for it. The new {@code _rev} stops a
   * writer that has read the row already.
   */
  static void raiseFloor(
      Binding parent, RowWrite row, @Nullable Map<String, AttributeValue> stored, String rev) {
    int floor = parent.writes().floorForChildren();
    if (stored == null) {
      row.require(
          floor == 1
              ? Expr.has(Bookkeeping.LAYOUT)
              : hasFloor(floor).or(hasFloor(parent.type().stamp().floor())));
    } else if (Binding.floorOf(stored) < floor) {
      Stamp stamp = Binding.stampOf(stored);
      Stamp raised = new Stamp(stamp == null ? 0 : stamp.revision(), floor);
      row.require(Expr.is(Bookkeeping.REV, stored.get(Bookkeeping.REV)))
          .change(new Change.Assign(Bookkeeping.LAYOUT, AttributeValues.string(raised.toString())))
          .change(new Change.Assign(Bookkeeping.REV, AttributeValues.string(rev)));
      parent.writes().totals().stream()
          .filter(total -> !hasBegun(total, stored))
          .forEach(total -> row.change(new Change.Assign(total.attribute(), ZERO)));
    }
  }

  /** A longer number that begins alike is a higher floor, which serves as well. */
  private static Expr hasFloor(int floor) {
    return new Expr.Contains(Path.of(Bookkeeping.LAYOUT), AttributeValues.string("/" + floor));
  }

  /** The parent's own transition, if it has one, gets the sums too: its value may be returned. */
  static void addToTotals(
      ValueWrite parent,
      Map<String, BigDecimal> amounts,
      RowWrite row,
      @Nullable Map<String, AttributeValue> stored,
      @Nullable Transition own) {
    for (Reference.Total total : parent.binding().writes().totals()) {
      String name = total.attribute();
      BigDecimal amount = amounts.getOrDefault(name, BigDecimal.ZERO);
      if (amount.signum() == 0) {
        continue;
      }
      Change.Add add =
          new Change.Add(
              name,
              amount,
              total.bounded() ? new Change.Bounds(Long.MIN_VALUE, Long.MAX_VALUE) : null);
      boolean isNew =
          row.kind() == RowWrite.Kind.PUT || (stored != null && !hasBegun(total, stored));
      Map<String, AttributeValue> value = own != null && own.after() != null ? own.after() : stored;
      Map<String, AttributeValue> sum = new HashMap<>(parent.id());
      sum.put(name, isNew || value == null ? ZERO : value.getOrDefault(name, ZERO));
      // It throws if the sum would overflow, which the premise has brought the row back for.
      parent.binding().change(sum, add);
      row.change(add);
      if (total.bounded() && !isNew) {
        row.require(Objects.requireNonNull(add.room(add.path())));
      }
      if (own != null) {
        own.set(name, sum.get(name));
      }
    }
  }

  static void requireNoChildren(ValueWrite parent, ToLongFunction<Relation> countOf) {
    for (Relation at : parent.binding().counters()) {
      long count = at.reference().isEnd() ? 0 : countOf.applyAsLong(at);
      if (count > 0) {
        throw new HasEdgesException(
            parent.itemKey(),
            "%s is the %s of %d %s %s. Delete them first, or move them to another parent"
                .formatted(
                    parent.describe(),
                    at.reference().field(),
                    count,
                    at.child().name(),
                    count == 1 ? "item" : "items"));
      }
    }
  }
}
