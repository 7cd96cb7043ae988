package dev.dynaloom.maven.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.maven.internal.design.Design;
import dev.dynaloom.maven.internal.operation.Edges;
import dev.dynaloom.maven.internal.operation.Operation;
import dev.dynaloom.maven.internal.value.Value;
import dev.dynaloom.maven.internal.workload.Workload;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What each write takes: the difference between a value's rows before and after it. */
final class WriteCosts {
  /** Stands for the size of an aggregate's row or watermark, which is well under one unit. */
  static final int SMALL_ROW = 200;

  private final Design design;
  private final Layout layout;
  private final Statistics statistics;
  private final ReadCosts reads;

  WriteCosts(Design design, Statistics statistics, ReadCosts reads) {
    this.design = design;
    this.layout = design.layout();
    this.statistics = statistics;
    this.reads = reads;
  }

  CallCost of(Operation operation) {
    TypicalValue value = statistics.typical(operation.type());
    TypeLayout type = value.type();
    List<String> changed = changedBy(operation);
    List<RowChange> changes = new ArrayList<>();
    switch (operation.kind()) {
      case CREATE -> changes.addAll(difference(type, List.of(), value.rows()));
      case DELETE -> changes.addAll(difference(type, value.rows(), List.of()));
      default -> {
        changes.addAll(difference(type, value.rows(), value.rowsAfterChanging(changed)));
        changes.addAll(copies(type, changed));
      }
    }
    boolean counts =
        operation.kind() == Operation.Kind.CREATE || operation.kind() == Operation.Kind.DELETE;
    List<EdgeLayout.End> counted = counts ? countedEnds(type) : List.of();
    boolean transaction = changes.size() + counted.size() > 1;
    List<Touch> touches =
        new ArrayList<>(new ReadsFirst(design, statistics, reads).of(operation, changed));
    int requests = touches.size() + 1;
    changes.forEach(change -> touches.addAll(touches(change, transaction)));
    counted.forEach(end -> touches.addAll(counter(type, end)));
    touches.addAll(aggregates(type));
    String request = transaction ? "TransactWriteItems" : plainRequest(operation.kind());
    return new CallCost(operation, request, requests, 1, touches);
  }

  private List<String> changedBy(Operation operation) {
    List<String> given = design.workload().calls(operation.name()).changes();
    ItemType item = operation.item();
    return given != null
        ? given
        : item.fields().stream()
            .filter(field -> !item.ids().contains(field))
            .map(Field::attribute)
            .toList();
  }

  private static String plainRequest(Operation.Kind kind) {
    return switch (kind) {
      case CREATE -> "PutItem";
      case DELETE -> "DeleteItem";
      default -> "UpdateItem";
    };
  }

  private static List<RowChange> difference(
      TypeLayout type, List<Row<Value>> before, List<Row<Value>> after) {
    Map<RowKey, Row<Value>> old = new LinkedHashMap<>();
    before.stream()
        .filter(row -> row.role() != RowLayout.Role.HISTORY)
        .forEach(row -> old.put(row.key(), row));
    List<RowChange> changes = new ArrayList<>();
    for (Row<Value> row : after) {
      Row<Value> stored = old.remove(row.key());
      if (stored == null || !stored.item().equals(row.item())) {
        changes.add(change(type, row, stored == null ? null : stored.item(), row.item()));
      }
    }
    old.values().forEach(row -> changes.add(change(type, row, row.item(), null)));
    return changes;
  }

  private static RowChange change(
      TypeLayout type,
      Row<Value> row,
      @Nullable Map<String, Value> before,
      @Nullable Map<String, Value> after) {
    String what =
        row.role() == RowLayout.Role.MAIN
            ? type.name() + " row"
            : row.role().name().toLowerCase(Locale.ROOT) + " row";
    return new RowChange(type.name(), row.layout(), what, before, after, 1);
  }

  /** The rows of the edges that copy a changed attribute of this node. */
  private List<RowChange> copies(TypeLayout node, List<String> changed) {
    List<RowChange> changes = new ArrayList<>();
    for (Edges.End end : Edges.at(layout, node.name())) {
      List<String> stale =
          end.end().copies().stream()
              .filter(copy -> changed.contains(copy.source()))
              .map(EdgeLayout.Copy::attribute)
              .toList();
      if (stale.isEmpty()) {
        continue;
      }
      String name = end.edge().name();
      TypicalValue edge = statistics.typical(name);
      double links = statistics.linksPerNode(name, node.name());
      for (RowChange each : difference(edge.type(), edge.rows(), edge.rowsAfterChanging(stale))) {
        changes.add(
            new RowChange(
                name, each.kind(), "copy on " + name, each.before(), each.after(), links));
      }
    }
    return changes;
  }

  private static List<EdgeLayout.End> countedEnds(TypeLayout type) {
    return Edges.endsOf(type).stream().filter(end -> end.counter() != null).toList();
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
        touches(new RowChange(end.node(), main, end.node() + " counter", before, after, 1), true);
    touches.set(0, touches.get(0).keyedBy(edge.name(), asEdgeSeesIt(node.type(), end)));
    return touches;
  }

  /** The node's key in the edge's attributes, whose skew decides which node is hot. */
  private static Placement asEdgeSeesIt(TypeLayout node, EdgeLayout.End end) {
    KeyTemplate key = node.main().key().partition().get(0);
    List<KeyPart> parts = new ArrayList<>();
    for (KeyPart part : key.parts()) {
      parts.add(
          part instanceof KeyPart.Field field
              ? new KeyPart.Field(
                  end.attributes().get(node.id().indexOf(field.attribute())),
                  field.type(),
                  field.encoding(),
                  field.transform(),
                  field.format())
              : part);
    }
    return new Placement(
        null, List.of(new KeyTemplate(key.separator(), parts)), List.of(), When.ALWAYS);
  }

  /** What the stream consumer writes for the change: the totals and a watermark, together. */
  private List<Touch> aggregates(TypeLayout type) {
    return layout.aggregates().stream()
        .filter(aggregate -> aggregate.source().equals(type.name()))
        .map(
            aggregate ->
                new Touch(
                    Touch.Action.AGGREGATE,
                    type.name(),
                    aggregate.key(),
                    "aggregate and watermark",
                    SMALL_ROW,
                    2,
                    4 * Capacity.write(SMALL_ROW)))
        .toList();
  }

  private List<Touch> touches(RowChange change, boolean transaction) {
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
