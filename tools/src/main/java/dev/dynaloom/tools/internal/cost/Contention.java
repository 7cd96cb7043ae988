package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The transactions that meet on the main row of a type's busiest value, at peak.
 *
 * @param rate transactions a second
 * @param heaviest the operation that sends most of them
 */
record Contention(String type, double rate, ApiOperation heaviest) {
  /** One for each type whose stored values some transaction of the workload changes or checks. */
  static List<Contention> of(DesignUnderLoad design, Skew skew, List<CallCost> costs) {
    List<CallCost> transactions =
        costs.stream().filter(cost -> cost.request().equals("TransactWriteItems")).toList();
    List<Contention> all = new ArrayList<>();
    for (TypeLayout type : design.layout().types()) {
      Map<ApiOperation, Double> rates = new LinkedHashMap<>();
      for (CallCost cost : transactions) {
        double peak = design.workload().calls(cost.operation().name()).peak();
        for (Touch touch : cost.touches()) {
          if (peak > 0 && !touch.isFromTheStream() && holds(touch, type)) {
            double share = skew.hottestRowShare(touch.type(), touch.placement());
            rates.merge(cost.operation(), peak * touch.rows() * share, Double::sum);
          }
        }
      }
      if (!rates.isEmpty()) {
        all.add(
            new Contention(
                type.name(),
                rates.values().stream().mapToDouble(Double::doubleValue).sum(),
                Collections.max(rates.entrySet(), Map.Entry.comparingByValue()).getKey()));
      }
    }
    return all;
  }

  /** An edge names a node's key in its own attributes, so keys are compared by their shape. */
  private static boolean holds(Touch touch, TypeLayout type) {
    Placement row = touch.placement();
    Placement main = type.main().key();
    return (touch.action() == Touch.Action.UPDATE || touch.action() == Touch.Action.CHECK)
        && touch.index() == null
        && Placements.shape(row.partition()).equals(Placements.shape(main.partition()))
        && Placements.shape(row.sort()).equals(Placements.shape(main.sort()));
  }
}
