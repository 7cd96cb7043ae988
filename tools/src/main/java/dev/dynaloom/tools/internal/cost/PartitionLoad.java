package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The busiest of the partitions whose keys have one shape, at peak. The busiest keys of different
 * types are taken to coincide, as a popular user has both many followers and many posts.
 *
 * @param index null for the table, whose partitions also serve its local indexes
 * @param ofTenant whether each tenant has such partitions of its own, so that it is the largest
 *     one's
 * @param reads units a second
 * @param writes units a second
 * @param bytes of the largest such partition
 * @param heaviest the operation that adds most to the load, or null if there is no load
 */
public record PartitionLoad(
    @Nullable String index,
    String key,
    boolean ofTenant,
    int shards,
    double reads,
    double writes,
    double bytes,
    @Nullable ApiOperation heaviest) {

  /** The share of the partition's limit that it uses. */
  public double heat() {
    return Math.max(reads / Capacity.PARTITION_READS, writes / Capacity.PARTITION_WRITES);
  }

  static List<PartitionLoad> of(
      DesignUnderLoad design, Statistics statistics, List<Storage> storage, List<CallCost> costs) {
    Skew skew = new Skew(design, statistics);
    Map<String, Sum> sums = new TreeMap<>();
    for (Storage rows : storage) {
      Sum sum = sumFor(design.layout(), rows.type(), rows.placement(), sums);
      if (statistics.isCounted(rows.type())) {
        sum.bytes +=
            rows.billedBytes() * skew.hottestShare(rows.type(), rows.placement(), Skew.Load.STORED);
      }
    }
    for (CallCost cost : costs) {
      // A scan spreads over all partitions alike.
      if (cost.operation().kind() != ApiOperation.Kind.SCAN) {
        double peak = design.workload().calls(cost.operation().name()).peak();
        for (Touch touch : cost.touches()) {
          double share = skew.hottestShare(touch.type(), touch.placement(), Skew.Load.TRAFFIC);
          sumFor(design.layout(), touch.type(), touch.placement(), sums)
              .add(cost.operation(), touch.isWrite(), peak * touch.units() * share);
        }
      }
    }
    return sums.values().stream().map(Sum::total).toList();
  }

  private static Sum sumFor(
      Layout layout, String type, Placement placement, Map<String, Sum> sums) {
    String index =
        layout.index(placement.index()).kind() == IndexLayout.Kind.GLOBAL
            ? placement.index()
            : null;
    String shape = Placements.shape(placement.partition());
    return sums.computeIfAbsent(
        requireNonNullElse(index, "") + " " + shape,
        key ->
            new Sum(
                index,
                placement,
                Tenants.prefixOf(layout.type(type), placement.partition()) != null));
  }

  private static final class Sum {
    private final @Nullable String index;
    private final Placement placement;
    private final boolean ofTenant;
    private final Map<ApiOperation, Double> heat = new LinkedHashMap<>();
    private double reads;
    private double writes;
    private double bytes;

    Sum(@Nullable String index, Placement placement, boolean ofTenant) {
      this.ofTenant = ofTenant;
      this.index = index;
      this.placement = placement;
    }

    void add(ApiOperation operation, boolean write, double units) {
      reads += write ? 0 : units;
      writes += write ? units : 0;
      if (units > 0) {
        int limit = write ? Capacity.PARTITION_WRITES : Capacity.PARTITION_READS;
        heat.merge(operation, units / limit, Double::sum);
      }
    }

    PartitionLoad total() {
      return new PartitionLoad(
          index,
          placement.partition().stream()
              .map(KeyTemplate::display)
              .collect(Collectors.joining(", ")),
          ofTenant,
          placement.shards(),
          reads,
          writes,
          bytes,
          heat.entrySet().stream()
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(null));
    }
  }
}
