package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a design takes under its workload. Money is in dollars a month. */
public final class Estimate {
  private final DesignUnderLoad design;
  private final Statistics statistics;
  private final Skew skew;
  private final List<Storage> storage;
  private final ReadCosts reads;
  private final List<CallCost> calls;
  private final List<PartitionLoad> partitions;
  private @Nullable List<Saving> savings;
  private @Nullable Double settledTotal;

  public Estimate(DesignUnderLoad design) {
    this.design = design;
    this.statistics = new Statistics(design);
    this.skew = new Skew(design, statistics);
    this.storage = Storage.of(design, statistics);
    this.reads = new ReadCosts(design, statistics, storage);
    WriteCosts writes = new WriteCosts(design, statistics, reads);
    this.calls =
        design.operations().stream()
            .filter(design.workload()::isEstimated)
            .map(each -> each.kind().isRead() ? reads.of(each) : writes.of(each))
            .toList();
    this.partitions = PartitionLoad.of(design, statistics, storage, calls);
  }

  /** One for each operation, in the design's order. */
  public List<CallCost> calls() {
    return calls;
  }

  public List<PartitionLoad> partitions() {
    return partitions;
  }

  /** What {@code ownIndex} would save. It takes more plans, so it is worked out when asked for. */
  public List<Saving> savings() {
    if (savings == null) {
      savings = Saving.all(design, this);
    }
    return savings;
  }

  /** What a query takes while older keys answer it. */
  public CallCost onStandIn(ApiOperation query, PatternLayout standIn) {
    return reads.onStandIn(query, standIn);
  }

  /** The bytes of the largest tenant's rows and index entries, of the types that have a count. */
  public double largestTenantsBytes() {
    return stored().stream()
        .mapToDouble(rows -> rows.billedBytes() * skew.largestTenantsShare(rows.type()))
        .sum();
  }

  /** The bytes of the type's typical main row. */
  public int size(String type) {
    return statistics.typical(type).size();
  }

  /** The bytes of one attribute of that row; 0 if only keys hold it. */
  public int size(String type, String attribute) {
    Value value = typicalRows(type).get(0).item().get(attribute);
    return value == null ? 0 : value.size();
  }

  /** The rows and index entries of the types that have a count. */
  public List<Storage> stored() {
    return storage.stream().filter(rows -> statistics.isCounted(rows.type())).toList();
  }

  /** Whether the workload gives a rate or a count, without which nothing has a monthly cost. */
  public boolean isPriced() {
    return storedBytes(index -> true) > 0 || calls.stream().anyMatch(call -> rate(call) > 0);
  }

  public double rate(CallCost call) {
    return design.workload().calls(call.operation().name()).rate();
  }

  /** The price of a million calls on demand. */
  public double perMillion(CallCost call) {
    Workload.Prices prices = design.workload().prices();
    return call.readUnits() * prices.millionReads() + call.writeUnits() * prices.millionWrites();
  }

  public double onDemand(CallCost call) {
    return perMillion(call) / 1e6 * rate(call) * Workload.HOURS_A_MONTH * 3600;
  }

  /** The call's part of capacity that follows the average load at the target utilization. */
  public double provisioned(CallCost call) {
    double scale = rate(call) / design.workload().deployment().utilization();
    return priceOfCapacity(call.readUnits() * scale, call.writeUnits() * scale);
  }

  /** The call's cost under the billing mode that the workload chooses. */
  public double monthly(CallCost call) {
    return design.workload().deployment().provisioned() ? provisioned(call) : onDemand(call);
  }

  /** The bytes of the types that have a count, in the indexes whose name passes the test. */
  public double storedBytes(Predicate<@Nullable String> index) {
    return stored().stream()
        .filter(rows -> index.test(rows.placement().index()))
        .mapToDouble(Storage::billedBytes)
        .sum();
  }

  public double storageCost() {
    return storageCost(storedBytes(index -> true));
  }

  public double storageCost(double bytes) {
    return bytes / Capacity.GIGABYTE * design.workload().prices().gigabyteMonth();
  }

  public double onDemandTotal() {
    return storageCost() + calls.stream().mapToDouble(this::onDemand).sum();
  }

  public double provisionedTotal() {
    return storageCost()
        + capacities().stream()
            .mapToDouble(
                each ->
                    priceOfCapacity((double) each.reads().usual(), (double) each.writes().usual()))
            .sum();
  }

  /** The total under the billing mode that the workload chooses. */
  public double total() {
    return design.workload().deployment().provisioned() ? provisionedTotal() : onDemandTotal();
  }

  /** The total once the keys that are leaving have gone. */
  public double settledTotal() {
    if (settledTotal == null) {
      settledTotal =
          design.plan().leaving().isEmpty()
              ? total()
              : Planner.finished(design.model(), design.plan())
                  .map(plan -> new Estimate(design.withPlan(plan)).total())
                  .orElse(total());
    }
    return settledTotal;
  }

  /** The capacity to provision: the table's, then each global index's. */
  public List<Provision> capacities() {
    return design.layout().places().stream()
        .filter(index -> index.kind() != IndexLayout.Kind.LOCAL)
        .map(index -> new Provision(index.name(), units(index, false), units(index, true)))
        .toList();
  }

  /** What estimates rest on where the workload is silent. */
  public static List<String> assumptions(Layout layout) {
    List<String> all =
        new ArrayList<>(
            List.of(
                "A type without a size has rows as large as its first sample, with every field present.",
                "A query returns the average number of items per key, at most "
                    + Amounts.number(Statistics.ASSUMED_ITEMS)
                    + " of each kind, and that many if the type has no count.",
                "A sharded query reads only what it returns. One that ends at a page's size or a limit"
                    + " reads more.",
                "Reads are eventually consistent, apart from those that a write makes first.",
                "A put or update changes every field, and every item is in each sparse index.",
                "A type without a count has "
                    + Amounts.number(Statistics.ASSUMED_COUNT)
                    + " items and adds nothing to storage. A history is stored as one version.",
                "A key field has "
                    + Amounts.number(Statistics.ASSUMED_DISTINCT)
                    + " values, unless it is an enum, a boolean or an entity's id. They are used evenly,"
                    + " but all traffic goes to the current time bucket.",
                "A month has 730 hours. Backups, streams, data transfer, retries and the free tier are"
                    + " left out."));
    if (layout.types().stream().anyMatch(type -> !type.parents().isEmpty())) {
      all.add(
          "Every child has its parents, and moves to others when a write changes every field. A parent has "
              + Amounts.number(Statistics.ASSUMED_ITEMS)
              + " children of each kind, unless the counts of both give the average.");
    }
    if (!Tenants.templates(layout).isEmpty()) {
      all.add(
          "There are "
              + Amounts.number(Statistics.ASSUMED_DISTINCT)
              + " tenants of one size. A key field has its values in each of them.");
    }
    return all;
  }

  Statistics statistics() {
    return statistics;
  }

  List<Contention> contention() {
    return Contention.of(design, skew, calls);
  }

  /** How many values refer to the node that has most; 0 if the workload does not tell. */
  double mostPerNode(Relation at) {
    return skew.mostPerNode(at);
  }

  List<Row<Value>> typicalRows(String type) {
    return statistics.typical(type).rows();
  }

  double unitsWithoutFilter(CallCost call) {
    return reads.unitsWithoutFilter(call);
  }

  private Provision.Units units(IndexLayout index, boolean write) {
    Predicate<Touch> here =
        touch -> {
          IndexLayout touched = design.layout().index(touch.index());
          boolean local = touched.kind() == IndexLayout.Kind.LOCAL;
          return touch.isWrite() == write && (local ? index.name() == null : touched.equals(index));
        };
    double average = 0;
    double peak = 0;
    for (CallCost call : calls) {
      average += call.units(here) * rate(call);
      peak += call.units(here) * design.workload().calls(call.operation().name()).peak();
    }
    return Provision.Units.of(average, peak, design.workload().deployment().utilization());
  }

  private double priceOfCapacity(double readUnits, double writeUnits) {
    Workload.Prices prices = design.workload().prices();
    return Workload.HOURS_A_MONTH
        * (readUnits * prices.readCapacityHour() + writeUnits * prices.writeCapacityHour());
  }
}
