package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives a stored version or draft the new form of its fields, and leaves all else as it is. */
public final class VersionUpgrade {
  private VersionUpgrade() {}

  /**
   * Returns false if the row has been written or removed since it was read.
   *
   * @throws UnreadableItemException if an upgrade fails on it
   */
  public static Op<Boolean> run(
      Session session, String name, Binding binding, Map<String, AttributeValue> row) {
    Map<String, AttributeValue> next = binding.complete(row);
    next.put(Bookkeeping.LAYOUT, binding.stamp());
    Set<String> names = new LinkedHashSet<>(List.of(Bookkeeping.LAYOUT, Bookkeeping.CUTS));
    if (HistoryRows.kindOf(row) == HistoryEntry.Kind.DRAFT) {
      next.compute(
          Bookkeeping.CUTS,
          (same, old) ->
              DraftContents.cutsOf(binding, old == null ? Stream.of() : old.ss().stream(), next));
    }
    binding.type().upgrades().forEach(upgrade -> names.addAll(upgrade.results()));
    names.addAll(binding.upgrades().oldAttributes());
    names.removeIf(attribute -> Comparisons.same(row.get(attribute), next.get(attribute)));
    return SingleRow.write(
        session,
        name,
        session.schema().keyOf(row),
        write -> {
          // A version has no _rev, and after a purge another can take its key.
          write
              .requireUnchanged(session.schema(), row)
              .require(Expr.is(Bookkeeping.AT, row.get(Bookkeeping.AT)));
          names.forEach(
              attribute -> write.change(new Change.Assign(attribute, next.get(attribute))));
        });
  }
}
