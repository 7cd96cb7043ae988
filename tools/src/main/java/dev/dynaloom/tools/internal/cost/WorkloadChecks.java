package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.function.Predicate;

/** Finds where a design would fail its workload. */
public final class WorkloadChecks {
  /** The share of a size limit from which on it counts as near. */
  private static final double NEAR = 0.8;

  /** A filter is wasteful from this multiple of the cost that keys would have. */
  private static final double WASTE = 4;

  /** Transactions a second that would keep a row busy half the time, if each held it for 10 ms. */
  private static final int CONTENDED = 50;

  private static final double LOCAL_PARTITION_LIMIT = 10 * Capacity.GIGABYTE;

  private final DesignUnderLoad design;
  private final Estimate estimate;
  private final Diagnostics diagnostics;

  private WorkloadChecks(DesignUnderLoad design, Estimate estimate, Diagnostics diagnostics) {
    this.design = design;
    this.estimate = estimate;
    this.diagnostics = diagnostics;
  }

  public static void run(DesignUnderLoad design, Estimate estimate, Diagnostics diagnostics) {
    WorkloadChecks checks = new WorkloadChecks(design, estimate, diagnostics);
    estimate.partitions().forEach(checks::checkLoad);
    estimate.partitions().forEach(checks::checkLocalIndexLimit);
    estimate.contention().forEach(checks::checkContention);
    design.model().items().forEach(checks::checkSize);
    estimate.calls().forEach(checks::checkFilter);
    estimate.calls().forEach(checks::checkCopies);
    checks.checkBudget();
  }

  private void checkLoad(PartitionLoad load) {
    checkLoad(load, WorkloadProblem.HOT_WRITES, load.writes(), Capacity.PARTITION_WRITES);
    checkLoad(load, WorkloadProblem.HOT_READS, load.reads(), Capacity.PARTITION_READS);
  }

  private void checkLoad(PartitionLoad load, WorkloadProblem problem, double units, int limit) {
    ApiOperation heaviest = load.heaviest();
    if (heaviest == null || Math.round(units) <= limit) {
      return;
    }
    String remedy =
        load.index() == null
            ? "Give the partition key more values, or cache or batch the calls."
            : "Set 'shards' on the access pattern that has this key.";
    diagnostics.report(
        problem,
        at(design.workload().calls(heaviest.name()).location(), heaviest.location()),
        load.key(),
        requireNonNullElse(load.index(), "the table"),
        Amounts.number(units),
        Amounts.number(Math.ceil(units * load.shards() / limit - 1e-9)),
        heaviest.name() + " adds most. " + remedy);
  }

  private void checkContention(Contention row) {
    if (Math.round(row.rate()) <= CONTENDED) {
      return;
    }
    ApiOperation heaviest = row.heaviest();

    diagnostics.report(
        WorkloadProblem.CONTENDED_ROW,
        at(design.workload().calls(heaviest.name()).location(), heaviest.location()),
        row.type(),
        Amounts.number(row.rate()),
        CONTENDED,
        heaviest.name(),
        remedy(row));
  }

  private String remedy(Contention row) {
    TypeLayout writer = design.layout().type(row.heaviest().type());
    Predicate<Reference> leadsThere = reference -> reference.node().equals(row.type());
    if (writer.ends().stream().anyMatch(leadsThere)) {
      return "Set 'enforced = false' on the edge, or send one node's links through one writer.";
    }
    return writer.parents().stream().anyMatch(leadsThere)
        ? "Send one parent's children through one writer, or drop @References and keep the figures in an @Aggregate."
        : "Move the fields that change often to a type that needs no transaction, or send one value's writes through one writer.";
  }

  /** Only for children. Models with such edges have built without a warning, and must go on to. */
  private void checkCopies(CallCost call) {
    ApiOperation operation = call.operation();
    if (operation.kind().isRead()
        || operation.kind() == ApiOperation.Kind.UPDATE_IN_STEPS
        || estimate.rate(call) == 0) {
      return;
    }
    Layout layout = design.layout();
    WriteModel model = new WriteModel(layout, layout.type(operation.type()));
    for (Relation at :
        WriteCosts.outdatedBy(model, model.stamped(WriteCosts.declared(design, operation)))) {
      double children = estimate.mostPerNode(at);
      int fit = (Batching.MAX_ACTIONS - 1) / new WriteModel(layout, at.child()).copiesPerValue();
      if (!at.reference().isEnd() && !at.reference().eventual() && Math.round(children) > fit) {
        diagnostics.report(
            WorkloadProblem.TOO_MANY_COPIES,
            at(design.workload().calls(operation.name()).location(), operation.location()),
            operation.name(),
            at.child().name(),
            operation.type(),
            Amounts.number(children),
            fit);
      }
    }
  }

  private void checkLocalIndexLimit(PartitionLoad load) {
    boolean limited =
        design.layout().indexes().stream().anyMatch(each -> each.kind() == IndexLayout.Kind.LOCAL);
    if (limited && load.index() == null && load.bytes() >= NEAR * LOCAL_PARTITION_LIMIT) {
      diagnostics.report(
          WorkloadProblem.LARGE_LOCAL_PARTITION,
          design.model().location(),
          load.key(),
          Amounts.bytes(load.bytes()),
          load.bytes() > LOCAL_PARTITION_LIMIT ? "over" : "near");
    }
  }

  private void checkSize(ItemType item) {
    Workload.Data data = design.workload().data(item.typeName());
    int bytes = Math.max(estimate.size(item.typeName()), requireNonNullElse(data.maxSize(), 0));
    if (bytes >= NEAR * ItemSize.MAX_ITEM) {
      diagnostics.report(
          WorkloadProblem.LARGE_ITEM,
          at(data.location(), item.location()),
          item.typeName(),
          Amounts.bytes(bytes),
          bytes > ItemSize.MAX_ITEM ? "over" : "near");
    }
  }

  private void checkFilter(CallCost call) {
    ApiOperation operation = call.operation();
    if (operation.pattern() == null || !design.workload().calls().containsKey(operation.name())) {
      return;
    }
    double needed = estimate.unitsWithoutFilter(call);
    if (call.readUnits() >= WASTE * needed) {
      diagnostics.report(
          WorkloadProblem.WASTEFUL_FILTER,
          at(design.workload().calls(operation.name()).location(), operation.location()),
          operation.name(),
          Amounts.percent(call.items() / call.touches().get(0).rows()),
          Amounts.number(call.readUnits()),
          Amounts.number(needed));
    }
  }

  private void checkBudget() {
    Double budget = design.workload().budget();
    if (budget == null || estimate.total() <= budget) {
      return;
    }

    String largest = "storage";
    double most = estimate.storageCost();
    for (CallCost call : estimate.calls()) {
      double cost = estimate.monthly(call);
      if (cost > most) {
        most = cost;
        largest = call.operation().name();
      }
    }
    diagnostics.report(
        WorkloadProblem.OVER_BUDGET,
        at(design.workload().budgetLocation(), design.model().location()),
        Amounts.dollars(estimate.total()),
        Amounts.dollars(budget),
        largest,
        Amounts.dollars(most));
  }

  /** A line of the workload, with the warnings that the Java declaration accepts. */
  public static Location at(Location line, Location declaration) {
    return line.equals(Location.NONE)
        ? declaration
        : new Location("", "", "", 0, line.file(), line.line(), declaration.suppressed());
  }
}
