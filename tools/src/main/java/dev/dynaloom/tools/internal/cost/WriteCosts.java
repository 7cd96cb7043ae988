package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What each write takes: the difference between a value's rows before and after it. */
final class WriteCosts {

  private final DesignUnderLoad design;
  private final Layout layout;
  private final Statistics statistics;
  private final ReadCosts reads;
  private final RowCosts rows;

  WriteCosts(DesignUnderLoad design, Statistics statistics, ReadCosts reads) {
    this.design = design;
    this.layout = design.layout();
    this.statistics = statistics;
    this.reads = reads;
    this.rows = new RowCosts(layout, statistics);
  }

  CallCost of(ApiOperation operation) {
    TypeLayout type = statistics.typical(operation.type()).type();
    WriteModel model = new WriteModel(layout, layout.type(type.name()));
    Write write = model.stamped(declared(design, operation));
    Write withCopies = withNewCopies(type, write);
    boolean inSteps = operation.kind() == ApiOperation.Kind.UPDATE_IN_STEPS;
    List<Relation> outdated = outdatedBy(model, write);
    List<Relation> atOnce =
        outdated.stream().filter(at -> !inSteps && !at.reference().eventual()).toList();
    List<BilledChange> changes = changes(operation, withCopies);
    List<Touch> onNodes = onNodes(type, model, withCopies);
    boolean transaction = changes.size() > 1 || !atOnce.isEmpty() || !onNodes.isEmpty();

    List<Touch> touches = new ArrayList<>();
    boolean readsValue =
        inSteps || model.readsValue(write, operation.kind() != ApiOperation.Kind.DELETE);
    long requests = 1L + readValue(type, model, write, readsValue, touches);
    atOnce.forEach(at -> touches.addAll(copies(at, write).listing()));
    requests += 2L * Relation.byCounter(atOnce).size();
    changes.forEach(change -> touches.addAll(rows.touches(change, transaction)));
    atOnce.forEach(at -> touches.addAll(copies(at, write).fixes()));
    touches.addAll(onNodes);
    if (inSteps && !outdated.isEmpty()) {
      // The node is read again after the rehearsal, and before and after the fixes.
      touches.add(reads.get(type, type.main(), true).times(3));
      outdated.forEach(at -> touches.addAll(copies(at, write).inSteps()));
      requests +=
          3
              + Relation.byCounter(outdated).stream()
                  .mapToLong(at -> copies(at, write).requestsInSteps())
                  .sum();
    } else {
      outdated.stream()
          .filter(at -> at.reference().eventual())
          .forEach(at -> touches.addAll(copies(at, write).byTheStream()));
    }
    touches.addAll(AggregateCosts.of(layout, type, model, withCopies));
    String request = transaction ? "TransactWriteItems" : plainRequest(write.kind());
    return new CallCost(operation, request, requests, 1, touches);
  }

  /** The write as the workload describes it. */
  static Write declared(DesignUnderLoad design, ApiOperation operation) {
    Workload.Calls calls = design.workload().calls(operation.name());
    Set<String> adjusted = Set.copyOf(calls.adds());
    Set<String> assigned = new HashSet<>(changedBy(operation, calls));
    assigned.removeAll(adjusted);
    return new Write(operation.kind().write(), assigned, adjusted);
  }

  /**
   * Unlike {@link WriteModel#outdatedBy}, it knows what a put changes, and has both ends of a
   * symmetric edge.
   */
  static List<Relation> outdatedBy(WriteModel model, Write write) {
    return model.copiers().stream()
        .filter(at -> write.changesAny(at.reference().sources()))
        .toList();
  }

  private CopyCosts copies(Relation at, Write write) {
    return new CopyCosts(layout, statistics, reads, at, write);
  }

  /** A value that moves takes its new parent's fields. */
  private static Write withNewCopies(TypeLayout type, Write write) {
    Set<String> assigned = new HashSet<>(write.assigned());
    type.parents().stream()
        .filter(parent -> write.changesAny(parent.attributes()))
        .forEach(parent -> parent.copies().forEach(copy -> assigned.add(copy.attribute())));
    return new Write(write.kind(), assigned, write.adjusted());
  }

  private List<Touch> onNodes(TypeLayout type, WriteModel model, Write write) {
    List<Touch> touches = new ArrayList<>();
    for (Reference reference : model.counted()) {
      if (write.kind() == Write.Kind.CREATE || write.kind() == Write.Kind.DELETE) {
        touches.addAll(rows.counter(type, reference));
      } else if (reference.isEnd()) {
        if (model.nodesRead(write).contains(reference)) {
          touches.add(rows.check(type, reference));
        }
      } else if (write.changesAny(reference.attributes())) {
        // It leaves one parent and joins another.
        rows.counter(type, reference).forEach(touch -> touches.add(touch.times(2)));
      } else {
        touches.addAll(rows.totals(type, reference, write));
      }
    }
    return touches;
  }

  /** Adds the reads of the value and its nodes, which share a batch, and returns the requests. */
  private int readValue(
      TypeLayout type, WriteModel model, Write write, boolean readsValue, List<Touch> touches) {
    boolean creates = write.kind() == Write.Kind.CREATE;
    if (readsValue) {
      touches.add(reads.get(type, type.main(), true));
    }
    List<Reference> nodes = creates || readsValue ? model.nodesRead(write) : List.of();
    nodes.forEach(node -> touches.add(reads.node(type, node)));
    int requests = Math.min(1, touches.size());
    if (write.kind() == Write.Kind.UPDATE
        && nodes.stream()
            .flatMap(parent -> parent.attributes().stream())
            .anyMatch(part -> !type.id().contains(part) && !write.assigned().contains(part))) {
      // Only the stored value has the rest of its new parent's id.
      requests++;
    }
    if (creates && type.keepsHistory()) {
      // A value that is created again carries on from its last version.
      touches.add(reads.get(type, type.rows(RowLayout.Role.HISTORY).get(0), true));
      requests++;
    }
    return requests;
  }

  private List<BilledChange> changes(ApiOperation operation, Write write) {
    TypicalValue value = statistics.typical(operation.type());
    TypeLayout type = value.type();
    if (write.kind() == Write.Kind.CREATE) {
      return RowCosts.difference(type, List.of(), value.rows());
    }
    List<String> changed =
        type.attributes().stream().filter(name -> write.changesAny(List.of(name))).toList();
    List<Row<Value>> after = new ArrayList<>(value.rowsAfterChanging(changed));
    if (write.kind() == Write.Kind.DELETE) {
      // A history records the deletion.
      after.removeIf(row -> row.role() != RowLayout.Role.HISTORY);
    }
    return RowCosts.difference(type, value.rows(), after);
  }

  private static List<String> changedBy(ApiOperation operation, Workload.Calls calls) {
    Write.Kind kind = operation.kind().write();
    if (kind != Write.Kind.PUT && kind != Write.Kind.UPDATE) {
      return List.of();
    }
    if (calls.changes() == null && calls.adds().isEmpty()) {
      return ApiOperations.changeable(operation.item()).stream().map(Field::attribute).toList();
    }
    return Stream.of(requireNonNullElse(calls.changes(), List.<String>of()), calls.adds())
        .flatMap(List::stream)
        .toList();
  }

  private static String plainRequest(Write.Kind kind) {
    return switch (kind) {
      case CREATE -> "PutItem";
      case DELETE -> "DeleteItem";
      default -> "UpdateItem";
    };
  }
}
