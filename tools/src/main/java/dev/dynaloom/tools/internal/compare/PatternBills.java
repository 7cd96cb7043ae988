package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Touch;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What each pattern costs a month: its calls, and keeping the index entries or lookup rows that it
 * reads. Patterns that share those are each charged for them.
 */
final class PatternBills {
  private record Upkeep(Placement keys, double dollars) {}

  private final DesignUnderLoad design;
  private final Map<String, Double> calls = new HashMap<>();
  private final Map<String, List<Upkeep>> upkeepByType = new HashMap<>();

  PatternBills(DesignUnderLoad design, Estimate estimate) {
    this.design = design;
    for (CallCost call : estimate.calls()) {
      calls.put(call.operation().name(), estimate.monthly(call));
      for (Touch touch : call.touches()) {
        if (touch.isWrite()) {
          CallCost part = new CallCost(call.operation(), call.request(), 1, 1, List.of(touch));
          add(touch.type(), touch.placement(), estimate.monthly(part));
        }
      }
    }
    estimate
        .stored()
        .forEach(
            rows -> add(rows.type(), rows.placement(), estimate.storageCost(rows.billedBytes())));
  }

  double of(String type, PatternLayout pattern) {
    double dollars = calls.getOrDefault(pattern.name(), 0.0);
    if (pattern.index() != null || TradeOffs.readsLookupRows(design, pattern)) {
      dollars +=
          upkeepByType.getOrDefault(type, List.of()).stream()
              .filter(upkeep -> pattern.reads(upkeep.keys()))
              .mapToDouble(Upkeep::dollars)
              .sum();
    }
    return dollars;
  }

  private void add(String type, Placement keys, double dollars) {
    upkeepByType.computeIfAbsent(type, name -> new ArrayList<>()).add(new Upkeep(keys, dollars));
  }
}
