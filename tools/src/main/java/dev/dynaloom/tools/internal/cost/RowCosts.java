package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What writing the rows of one value, or of one node for its sake, takes. */
final class RowCosts {
  private final Layout layout;
  private final Statistics statistics;

  RowCosts(Layout layout, Statistics statistics) {
    this.layout = layout;
    this.statistics = statistics;
  }

  static List<BilledChange> difference(
      TypeLayout type, List<Row<Value>> before, List<Row<Value>> after) {
    Map<RowKey, Row<Value>> old = new LinkedHashMap<>();
    before.stream()
        .filter(row -> row.role() != RowLayout.Role.HISTORY)
        .forEach(row -> old.put(row.key(), row));
    List<BilledChange> changes = new ArrayList<>();
    for (Row<Value> row : after) {
      Row<Value> stored = old.remove(row.key());
      if (stored == null || !stored.item().equals(row.item())) {
        changes.add(change(type, row, stored == null ? null : stored.item(), row.item()));
      }
    }
    old.values().forEach(row -> changes.add(change(type, row, row.item(), null)));
    return changes;
  }

  private static BilledChange change(
      TypeLayout type,
      Row<Value> row,
      @Nullable Map<String, Value> before,
      @Nullable Map<String, Value> after) {
    String what = BilledChange.describe(type, row.role());
    return new BilledChange(type.name(), row.layout(), what, before, after, 1);
  }

  List<Touch> touches(BilledChange change, boolean transaction) {
    RowLayout kind = change.kind();
    List<Touch> all = new ArrayList<>(List.of(change.inTable(transaction)));
    kind.indexes().stream()
        .map(placement -> change.inIndex(layout, placement))
        .filter(Objects::nonNull)
        .forEach(all::add);
    all.replaceAll(
        touch ->
            touch.times(
                statistics
                    .sparseShares()
                    .of(kind, touch.placement(), Workload.Calls::matchingWrites)));
    return all;
  }

  /** A condition on a node is charged as a write of it. */
  Touch check(TypeLayout edge, Reference end) {
    int bytes = statistics.typical(end.node()).size();
    return new Touch(
        Touch.Action.CHECK,
        edge.name(),
        statistics.nodeKey(end),
        end.node() + " row",
        bytes,
        1,
        2 * Capacity.write(bytes));
  }

  /** Counts a value in or out at its node, with all that it adds to totals. */
  List<Touch> counter(TypeLayout child, Reference reference) {
    List<String> numbers =
        new ArrayList<>(List.of(Bookkeeping.EDGES, requireNonNull(reference.counter())));
    reference.totals().forEach(total -> numbers.add(total.attribute()));
    return onNode(child, reference, Touch.COUNTER, numbers);
  }

  /** Changes the totals to which the value adds another amount after this write; perhaps none. */
  List<Touch> totals(TypeLayout child, Reference parent, Write write) {
    List<String> changed =
        parent.totals().stream()
            .filter(
                total ->
                    write.changesAny(total.when().inputs())
                        || write.changesAny(Stream.ofNullable(total.summed()).toList()))
            .map(Reference.Total::attribute)
            .toList();
    return changed.isEmpty() ? List.of() : onNode(child, parent, Touch.TOTAL, changed);
  }

  /** Lowers a node's number of stale copies. */
  List<Touch> backlog(Relation at) {
    return onNode(
        at.child(), at.reference(), Touch.BACKLOG, List.of(Bookkeeping.staleOf(at.reference())));
  }

  /** The numbers are in the node's row, so the whole row is paid for, and its index entries too. */
  private List<Touch> onNode(
      TypeLayout child, Reference reference, String what, List<String> numbers) {
    TypicalValue node = statistics.typical(reference.node());
    Map<String, Value> before = new HashMap<>(node.rows().get(0).item());
    Map<String, Value> after = new HashMap<>(before);
    for (String number : numbers) {
      before.put(number, Value.number(1));
      after.put(number, Value.number(2));
    }
    String name = reference.node();
    List<Touch> touches =
        touches(new BilledChange(name, node.type().main(), name + what, before, after, 1), true);
    touches.set(0, touches.get(0).keyedBy(child.name(), statistics.nodeKey(reference)));
    return touches;
  }
}
