package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Assumed;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.PartitionLoad;
import dev.dynaloom.tools.internal.cost.Saving;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Money and load.
 *
 * @param priced whether there are monthly figures; if not, lines give the price of a million calls
 * @param billedAsProvisioned whether that total is the one in use, rather than on demand
 * @param uncounted a sentence about the types that storage leaves out, or empty
 * @param standing sentences about the total in use and the budget
 */
public record CostSection(
    boolean priced,
    boolean billedAsProvisioned,
    String workloadFile,
    List<Line> lines,
    String stored,
    String uncounted,
    String storage,
    String onDemand,
    String provisioned,
    String standing,
    String comparison,
    List<String> savings,
    List<Heat> heat,
    List<String> assumptions) {

  /**
   * The cost of one operation.
   *
   * @param basis what its units assume or average, or empty
   * @param bar its on-demand cost as a percentage of the dearest's
   */
  public record Line(
      Prose name,
      String basis,
      String rate,
      String readUnits,
      String writeUnits,
      String perMillion,
      String onDemand,
      String provisioned,
      long bar) {}

  /** The busiest partition of one shape; {@code even} if its load assumes an even spread. */
  public record Heat(
      String place,
      CodeSpan key,
      boolean even,
      Gauge reads,
      Gauge writes,
      String size,
      Prose heaviest) {}

  /**
   * Load against a partition's limit.
   *
   * @param level from 0 for idle to 5 for over the limit
   */
  public record Gauge(String units, String share, int level) {
    private static final double[] LEVELS = {0, 0.01, 0.1, 0.5, 1};

    static Gauge of(double units, int limit) {
      double share = units / limit;
      int level = (int) Arrays.stream(LEVELS).filter(floor -> share > floor).count();
      String figure = units > 0 && units < 0.01 ? "<0.01" : Amounts.number(units);
      return new Gauge(figure, Amounts.percent(share), level);
    }
  }

  public boolean hasHeat() {
    return !heat.isEmpty();
  }

  static CostSection of(DesignUnderLoad design, Estimate estimate) {
    Addresses addresses = new Addresses(design);
    Assumed assumed = new Assumed(design, estimate);
    return new CostSection(
        estimate.isPriced(),
        design.workload().deployment().provisioned(),
        workloadFile(design),
        lines(design, estimate, addresses, assumed),
        Amounts.bytes(estimate.storedBytes(index -> true)),
        uncounted(assumed.uncounted()),
        Amounts.dollars(estimate.storageCost()),
        Amounts.dollars(estimate.onDemandTotal()),
        Amounts.dollars(estimate.provisionedTotal()),
        standing(design, estimate),
        comparison(design),
        estimate.savings().stream().map(saving -> advice(saving, estimate)).toList(),
        estimate.partitions().stream()
            .filter(load -> load.heaviest() != null)
            .sorted(Comparator.comparingDouble(PartitionLoad::heat).reversed())
            .map(load -> heat(load, addresses, assumed))
            .toList(),
        assumptions(design));
  }

  static String workloadFile(DesignUnderLoad design) {
    return design.layout().table() + ".workload.yaml";
  }

  private static String uncounted(List<String> types) {
    return types.isEmpty()
        ? ""
        : "Leaves out " + Questions.some(types, "type") + ", for want of a count.";
  }

  private static String standing(DesignUnderLoad design, Estimate estimate) {
    Double budget = design.workload().budget();
    String total =
        "The table is billed "
            + (design.workload().deployment().provisioned() ? "as provisioned" : "on demand")
            + ", so the total in use is "
            + Amounts.dollars(estimate.total())
            + " a month";
    return budget == null
        ? total + ". The workload sets no budget."
        : total
            + ": "
            + Amounts.dollars(Math.abs(budget - estimate.total()))
            + (estimate.total() > budget ? " over" : " under")
            + " the budget of "
            + Amounts.dollars(budget)
            + ".";
  }

  private static List<Line> lines(
      DesignUnderLoad design, Estimate estimate, Addresses addresses, Assumed assumed) {
    boolean priced = estimate.isPriced();
    ToDoubleFunction<CallCost> cost = priced ? estimate::onDemand : estimate::perMillion;
    List<CallCost> shown =
        estimate.calls().stream()
            .filter(
                call ->
                    priced
                        ? estimate.rate(call) > 0
                        : call.operation().access() != null || !call.operation().kind().isRead())
            .sorted(Comparator.comparingDouble(cost).reversed())
            .toList();
    double dearest = shown.stream().mapToDouble(cost).max().orElse(0);
    return shown.stream()
        .map(
            call ->
                new Line(
                    addresses.of(call.operation().name()),
                    assumed.basis(call),
                    rate(design.workload().calls(call.operation().name()).rate()),
                    Amounts.number(call.readUnits()),
                    Amounts.number(call.writeUnits()),
                    Amounts.dollars(estimate.perMillion(call)),
                    Amounts.dollars(estimate.onDemand(call)),
                    Amounts.dollars(estimate.provisioned(call)),
                    Math.round(100 * cost.applyAsDouble(call) / dearest)))
        .toList();
  }

  private static String rate(double perSecond) {
    return perSecond >= 0.1
        ? Amounts.number(perSecond) + "/s"
        : Amounts.number(perSecond * 86_400) + "/day";
  }

  private static String comparison(DesignUnderLoad design) {
    return "Provisioned figures assume that auto scaling keeps "
        + Amounts.percent(design.workload().deployment().utilization())
        + " of the capacity in use, which needs traffic that changes slowly. Their total is for"
        + " whole units, at least one of each kind for the table and for each global index.";
  }

  private static String advice(Saving saving, Estimate estimate) {
    Double dollars = saving.dollars();
    return "The rows in "
        + requireNonNullElse(saving.index(), "the table")
        + " hold more than is returned by "
        + String.join(" and ", saving.patterns())
        + ". Setting ownIndex = true there "
        + (dollars == null
            ? "gives smaller entries; counts and rates would show what that saves."
            : "would save "
                + Amounts.dollars(dollars)
                + " a month, leaving "
                + Amounts.dollars(estimate.total() - dollars)
                + ".")
        + " Stored rows then need a backfill, and the old keys go with finish.";
  }

  private static Heat heat(PartitionLoad load, Addresses addresses, Assumed assumed) {
    return new Heat(
        requireNonNullElse(load.index(), "table") + (load.ofTenant() ? ", largest tenant" : ""),
        new CodeSpan(load.key()),
        assumed.evenSpread(load),
        Gauge.of(load.reads(), Capacity.PARTITION_READS),
        Gauge.of(load.writes(), Capacity.PARTITION_WRITES),
        load.bytes() == 0 ? "" : Amounts.bytes(load.bytes()),
        addresses.of(requireNonNull(load.heaviest()).name()));
  }

  private static List<String> assumptions(DesignUnderLoad design) {
    Workload.Prices prices = design.workload().prices();
    List<String> all = Estimate.assumptions(design.layout());
    all.add(
        String.format(
            Locale.ROOT,
            "Prices%s: $%s per million read units and $%s per million write units on demand; $%s"
                + " per read unit and $%s per write unit an hour provisioned; $%s per GB a month.",
            prices.equals(Workload.Prices.DEFAULT) ? " (us-east-1, Standard class, 2026)" : "",
            Amounts.number(prices.millionReads()),
            Amounts.number(prices.millionWrites()),
            Amounts.number(prices.readCapacityHour()),
            Amounts.number(prices.writeCapacityHour()),
            Amounts.number(prices.gigabyteMonth())));
    return all;
  }
}
