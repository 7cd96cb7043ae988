package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.ApiOperations;
import dev.dynaloom.tools.internal.operation.Edges;
import dev.dynaloom.tools.internal.operation.WriteRules;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What each write takes: the difference between a value's rows before and after it. */
final class WriteCosts {

  private final DesignUnderLoad design;
  private final Layout layout;
  private final Statistics statistics;
  private final ReadCosts reads;

  WriteCosts(DesignUnderLoad design, Statistics statistics, ReadCosts reads) {
    this.design = design;
    this.layout = design.layout();
    this.statistics = statistics;
    this.reads = reads;
  }

  CallCost of(ApiOperation operation) {
    TypeLayout type = statistics.typical(operation.type()).type();
    List<String> changed = changedBy(operation);
    List<BilledChange> changes = changes(operation, changed);
    boolean createsOrDeletes =
        operation.kind() == ApiOperation.Kind.CREATE
            || operation.kind() == ApiOperation.Kind.DELETE;
    List<EdgeLayout.End> counted = createsOrDeletes ? WriteRules.countedEnds(type) : List.of();
    List<EdgeLayout.End> checked =
        operation.kind() == ApiOperation.Kind.PUT ? WriteRules.copiedEnds(type) : List.of();
    boolean transaction = changes.size() + counted.size() + checked.size() > 1;
    ReadsFirst first = ReadsFirst.of(layout, statistics, reads, operation, changed);
    List<Touch> touches = new ArrayList<>(first.touches());
    changes.forEach(change -> touches.addAll(touches(change, transaction)));
    counted.forEach(end -> touches.addAll(counter(type, end)));
    checked.forEach(end -> touches.add(check(type, end)));
    touches.addAll(
        createsOrDeletes
            ? AggregateCosts.ofWholeValue(layout, type)
            : AggregateCosts.ofChange(layout, type, changed));
    String request = transaction ? "TransactWriteItems" : plainRequest(operation.kind());
    return new CallCost(operation, request, first.requests() + 1L, 1, touches);
  }

  private List<BilledChange> changes(ApiOperation operation, List<String> changed) {
    TypicalValue value = statistics.typical(operation.type());
    TypeLayout type = value.type();
    if (operation.kind() == ApiOperation.Kind.CREATE) {
      return difference(type, List.of(), value.rows());
    }
    List<Row<Value>> after = new ArrayList<>(value.rowsAfterChanging(changed));
    if (operation.kind() == ApiOperation.Kind.DELETE) {
      // A history records the deletion.
      after.removeIf(row -> row.role() != RowLayout.Role.HISTORY);
    }
    List<BilledChange> changes = difference(type, value.rows(), after);
    changes.addAll(copies(type, changed));
    return changes;
  }

  private List<String> changedBy(ApiOperation operation) {
    if (operation.kind() != ApiOperation.Kind.PUT && operation.kind() != ApiOperation.Kind.UPDATE) {
      return List.of();
    }
    return requireNonNullElse(
        design.workload().calls(operation.name()).changes(),
        ApiOperations.changeable(operation.item()).stream().map(Field::attribute).toList());
  }

  /** A condition on a node is charged as a write of it. */
  private Touch check(TypeLayout edge, EdgeLayout.End end) {
    TypicalValue node = statistics.typical(end.node());
    Placement key = asEdgeSeesIt(node.type(), end);
    double units = 2 * Capacity.write(node.size());
    return new Touch(
        Touch.Action.CHECK, edge.name(), key, end.node() + " row", node.size(), 1, units);
  }

  private static String plainRequest(ApiOperation.Kind kind) {
    return switch (kind) {
      case CREATE -> "PutItem";
      case DELETE -> "DeleteItem";
      default -> "UpdateItem";
    };
  }

  private static List<BilledChange> difference(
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

  /** The rows of the edges that copy a changed attribute of this node. */
  private List<BilledChange> copies(TypeLayout node, List<String> changed) {
    List<BilledChange> changes = new ArrayList<>();
    for (Edges.End end : WriteRules.copiers(layout, node, changed)) {
      List<String> stale =
          end.end().copies().stream()
              .filter(copy -> changed.contains(copy.source()))
              .map(EdgeLayout.Copy::attribute)
              .toList();

      String name = end.edge().name();
      TypicalValue edge = statistics.typical(name);
      double links = statistics.linksPerNode(name, node.name());
      for (BilledChange each :
          difference(edge.type(), edge.rows(), edge.rowsAfterChanging(stale))) {
        changes.add(
            new BilledChange(
                name, each.kind(), "copy on " + name, each.before(), each.after(), links));
      }
    }
    return changes;
  }

  /** A counter is in the node's row, so the whole row is paid for, and its index entries too. */
  private List<Touch> counter(TypeLayout edge, EdgeLayout.End end) {
    TypicalValue node = statistics.typical(end.node());
    Map<String, Value> before = new HashMap<>(node.rows().get(0).item());
    Map<String, Value> after = new HashMap<>(before);
    for (String counter : List.of(Bookkeeping.EDGES, requireNonNull(end.counter()))) {
      before.put(counter, Value.number(1));
      after.put(counter, Value.number(2));
    }
    RowLayout main = node.type().main();
    List<Touch> touches =
        touches(
            new BilledChange(end.node(), main, end.node() + " counter", before, after, 1), true);
    touches.set(0, touches.get(0).keyedBy(edge.name(), asEdgeSeesIt(node.type(), end)));
    return touches;
  }

  /** The node's key in the edge's attributes, whose skew decides which node is hot. */
  private static Placement asEdgeSeesIt(TypeLayout node, EdgeLayout.End end) {
    return Placements.renamed(node.main().key(), node.id(), end.attributes());
  }

  private List<Touch> touches(BilledChange change, boolean transaction) {
    RowLayout kind = change.kind();
    List<Touch> all = new ArrayList<>(List.of(change.inTable(transaction)));
    kind.indexes().stream()
        .map(placement -> change.inIndex(layout, placement))
        .filter(Objects::nonNull)
        .forEach(all::add);
    all.replaceAll(
        touch ->
            touch.times(
                statistics.sparseShare(kind, touch.placement(), Workload.Calls::matchingWrites)));
    return all;
  }
}
