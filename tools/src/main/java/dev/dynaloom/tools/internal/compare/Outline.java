package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What two designs are compared by. Every release's {@code report.json} has it.
 *
 * @param patterns the index of each access pattern, or {@link Lock#TABLE}
 * @param calls the monthly cost of each operation that has a rate
 * @param total null without counts or rates
 * @param storage dollars a month
 */
public record Outline(
    Map<String, String> patterns,
    Map<String, IndexLayout.Kind> indexes,
    Set<RowKeys> keys,
    Map<String, Monthly> calls,
    @Nullable Monthly total,
    double storage) {
  /** That of a table which does not exist. */
  static final Outline NONE =
      new Outline(Map.of(), Map.of(), Set.of(), Map.of(), new Monthly(0, 0, 0), 0);

  /** The keys of a kind of row in the table or in one index, as a report shows them. */
  public record RowKeys(
      String type,
      String kind,
      @Nullable String index,
      List<String> partition,
      List<String> sort,
      @Nullable String when) {
    static RowKeys of(TypeLayout type, RowLayout row, Placement keys) {
      return new RowKeys(
          type.name(),
          row.kind(),
          keys.index(),
          keys.partition().stream().map(KeyTemplate::display).toList(),
          keys.sort().stream().map(KeyTemplate::display).toList(),
          keys.when().equals(When.ALWAYS) ? null : keys.when().toString());
    }
  }

  /**
   * Dollars a month under each billing mode.
   *
   * @param rate calls a second; 0 for a total
   */
  public record Monthly(double rate, double onDemand, double provisioned) {
    double under(Workload.Deployment deployment) {
      return deployment.provisioned() ? provisioned : onDemand;
    }
  }

  static Outline of(DesignUnderLoad design, Estimate estimate) {
    Map<String, String> patterns = new TreeMap<>();
    Map<String, Monthly> calls = new TreeMap<>();
    for (CallCost call : estimate.calls()) {
      ApiOperation operation = call.operation();
      if (operation.access() != null) {
        patterns.put(operation.name(), Objects.requireNonNullElse(operation.index(), Lock.TABLE));
      }
      if (estimate.rate(call) > 0) {
        calls.put(
            operation.name(),
            new Monthly(estimate.rate(call), estimate.onDemand(call), estimate.provisioned(call)));
      }
    }
    Map<String, IndexLayout.Kind> indexes = new TreeMap<>();
    design
        .layout()
        .indexes()
        .forEach(index -> indexes.put(Objects.requireNonNull(index.name()), index.kind()));
    Set<RowKeys> keys = new HashSet<>();
    for (TypeLayout type : design.layout().types()) {
      type.rows()
          .forEach(row -> row.placements().forEach(each -> keys.add(RowKeys.of(type, row, each))));
    }
    Monthly total =
        estimate.isPriced()
            ? new Monthly(0, estimate.onDemandTotal(), estimate.provisionedTotal())
            : null;
    return new Outline(patterns, indexes, keys, calls, total, estimate.storageCost());
  }

  /**
   * The kinds of row in its table. A report has no keys of aggregates, so the caller names them.
   */
  Set<String> kindsWith(Stream<String> aggregates) {
    return Stream.concat(keys.stream().map(RowKeys::kind), aggregates).collect(Collectors.toSet());
  }

  /** Those that a migration would add to the other's table. */
  List<String> globalIndexesBeyond(Outline other) {
    return indexes.keySet().stream()
        .filter(
            name ->
                indexes.get(name) == IndexLayout.Kind.GLOBAL && !other.indexes.containsKey(name))
        .toList();
  }
}
