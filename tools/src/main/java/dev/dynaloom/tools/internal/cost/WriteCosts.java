package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.ApiOperations;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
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
    WriteModel model = new WriteModel(layout, layout.type(type.name()));
    List<String> changed = changedBy(operation);
    Set<String> adjusted = Set.copyOf(design.workload().calls(operation.name()).adds());
    Set<String> assigned = new HashSet<>(changed);
    assigned.removeAll(adjusted);
    Write write = model.stamped(new Write(operation.kind().write(), assigned, adjusted));
    List<Relation> copiers = write.changesAny(model.copied()) ? model.copiers() : List.of();
    List<BilledChange> changes = changes(operation, write);
    copiers.forEach(copier -> changes.addAll(copies(type, copier, changed)));
    boolean createsOrDeletes =
        write.kind() == Write.Kind.CREATE || write.kind() == Write.Kind.DELETE;
    List<Reference> counted = createsOrDeletes ? model.counted() : List.of();
    List<Reference> checked = createsOrDeletes ? List.of() : model.nodesRead(write);
    boolean transaction = changes.size() + counted.size() + checked.size() > 1;

    List<Touch> touches = new ArrayList<>();
    boolean readsValue = model.readsValue(write, operation.kind() != ApiOperation.Kind.DELETE);
    int requests =
        1
            + readValue(type, model, write, readsValue, touches)
            + readCopiers(type, copiers, touches);
    changes.forEach(change -> touches.addAll(touches(change, transaction)));
    counted.forEach(end -> touches.addAll(counter(type, end)));
    checked.forEach(end -> touches.add(check(type, end)));
    touches.addAll(AggregateCosts.of(layout, type, model, write));
    String request = transaction ? "TransactWriteItems" : plainRequest(write.kind());
    return new CallCost(operation, request, requests, 1, touches);
  }

  /** Adds the reads of the value and its nodes, which share a batch, and returns the requests. */
  private int readValue(
      TypeLayout type, WriteModel model, Write write, boolean readsValue, List<Touch> touches) {
    boolean creates = write.kind() == Write.Kind.CREATE;
    if (readsValue) {
      touches.add(reads.get(type, type.main(), true));
    }
    if (creates || !touches.isEmpty()) {
      for (Reference end : model.nodesRead(write)) {
        touches.add(reads.get(layout.type(end.node()), layout.type(end.node()).main(), true));
      }
    }
    int requests = Math.min(1, touches.size());
    if (creates && type.keepsHistory()) {
      // A value that is created again carries on from its last version.
      touches.add(reads.get(type, type.rows(RowLayout.Role.HISTORY).get(0), true));
      requests++;
    }
    return requests;
  }

  /** A query for each listing, then one batch for the edges' main rows. */
  private int readCopiers(TypeLayout node, List<Relation> copiers, List<Touch> touches) {
    for (Relation copier : copiers) {
      double links = statistics.linksPerNode(copier.child().name(), node.name());
      if (copier.reference().listing() != null) {
        touches.add(reads.listing(copier, links));
      }
      touches.add(reads.get(copier.child(), copier.child().main(), true).times(links));
    }
    return copiers.isEmpty() ? 0 : 1 + Relation.byCounter(copiers).size();
  }

  private List<BilledChange> changes(ApiOperation operation, Write write) {
    TypicalValue value = statistics.typical(operation.type());
    TypeLayout type = value.type();
    if (write.kind() == Write.Kind.CREATE) {
      return difference(type, List.of(), value.rows());
    }
    List<String> changed =
        type.attributes().stream().filter(name -> write.changesAny(List.of(name))).toList();
    List<Row<Value>> after = new ArrayList<>(value.rowsAfterChanging(changed));
    if (write.kind() == Write.Kind.DELETE) {
      // A history records the deletion.
      after.removeIf(row -> row.role() != RowLayout.Role.HISTORY);
    }
    return difference(type, value.rows(), after);
  }

  private List<String> changedBy(ApiOperation operation) {
    Write.Kind kind = operation.kind().write();
    if (kind != Write.Kind.PUT && kind != Write.Kind.UPDATE) {
      return List.of();
    }
    Workload.Calls calls = design.workload().calls(operation.name());
    if (calls.changes() == null && calls.adds().isEmpty()) {
      return ApiOperations.changeable(operation.item()).stream().map(Field::attribute).toList();
    }
    return Stream.of(requireNonNullElse(calls.changes(), List.<String>of()), calls.adds())
        .flatMap(List::stream)
        .toList();
  }

  /** A condition on a node is charged as a write of it. */
  private Touch check(TypeLayout edge, Reference end) {
    TypicalValue node = statistics.typical(end.node());
    Placement key = asEdgeSeesIt(node.type(), end);
    double units = 2 * Capacity.write(node.size());
    return new Touch(
        Touch.Action.CHECK, edge.name(), key, end.node() + " row", node.size(), 1, units);
  }

  private static String plainRequest(Write.Kind kind) {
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

  /** The rows of the edges that copy from this node. */
  private List<BilledChange> copies(TypeLayout node, Relation copier, List<String> changed) {
    List<String> stale =
        copier.reference().copies().stream()
            .filter(copy -> changed.contains(copy.source()))
            .map(Reference.Copy::attribute)
            .toList();
    String name = copier.child().name();
    TypicalValue edge = statistics.typical(name);
    double links = statistics.linksPerNode(name, node.name());
    return difference(edge.type(), edge.rows(), edge.rowsAfterChanging(stale)).stream()
        .map(
            row ->
                new BilledChange(
                    name, row.kind(), "copy on " + name, row.before(), row.after(), links))
        .toList();
  }

  /** A counter is in the node's row, so the whole row is paid for, and its index entries too. */
  private List<Touch> counter(TypeLayout edge, Reference end) {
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
  private static Placement asEdgeSeesIt(TypeLayout node, Reference end) {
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
