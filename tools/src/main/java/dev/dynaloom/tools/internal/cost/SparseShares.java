package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** How many rows have the keys that only some have, by the workload's figures for patterns. */
final class SparseShares {
  private final DesignUnderLoad design;
  private final Map<String, List<ApiOperation>> queriesByKind = new HashMap<>();

  SparseShares(DesignUnderLoad design) {
    this.design = design;
    for (ApiOperation operation : design.operations()) {
      if (operation.pattern() != null) {
        operation
            .pattern()
            .kinds()
            .forEach(
                kind ->
                    queriesByKind.computeIfAbsent(kind, key -> new ArrayList<>()).add(operation));
      }
    }
  }

  /** The share of a kind's rows that are at a placement, as its patterns' entries give it. */
  double of(RowLayout kind, Placement placement, ToDoubleFunction<Workload.Calls> share) {
    if (placement.index() == null && kind.role() != RowLayout.Role.LOOKUP) {
      return 1;
    }
    // A row has at most one of its keys in an index.
    double all =
        kind.indexes().stream()
            .filter(other -> Objects.equals(other.index(), placement.index()))
            .mapToDouble(other -> givenShare(kind, other, share))
            .sum();
    return givenShare(kind, placement, share) / Math.max(1, all);
  }

  private double givenShare(
      RowLayout kind, Placement placement, ToDoubleFunction<Workload.Calls> share) {
    return queriesByKind.getOrDefault(kind.kind(), List.of()).stream()
        .filter(operation -> operation.queries(kind.kind(), placement.index()))
        .filter(
            operation ->
                placement.index() == null || requireNonNull(operation.pattern()).reads(placement))
        .mapToDouble(operation -> share.applyAsDouble(design.workload().calls(operation.name())))
        .min()
        .orElse(1);
  }
}
