package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a table costs now beyond what it will once its changes are finished.
 *
 * @param dollars a month; null if the workload has no figures
 * @param bytes stored
 * @param writes those that take more meanwhile
 */
public record Surcharge(@Nullable Double dollars, double bytes, List<Extra> writes) {
  /** The units that one call takes more. */
  public record Extra(String name, double readUnits, double writeUnits) {}

  private static final double ROUNDING = 1e-9;

  /** Returns nothing if the table cannot be planned without its old forms. */
  public static Optional<Surcharge> of(DesignUnderLoad design, Estimate now) {
    return Planner.finished(design.model(), design.plan())
        .map(plan -> between(now, new Estimate(design.withPlan(withoutUpgrades(plan)))));
  }

  private static Surcharge between(Estimate now, Estimate finished) {
    Map<String, CallCost> later =
        finished.calls().stream()
            .collect(Collectors.toMap(call -> call.operation().name(), call -> call));
    List<Extra> writes = new ArrayList<>();
    for (CallCost call : now.calls()) {
      CallCost then = later.get(call.operation().name());
      if (then != null && !call.operation().kind().isRead()) {
        writes.add(
            new Extra(
                call.operation().name(),
                call.readUnits() - then.readUnits(),
                call.writeUnits() - then.writeUnits()));
      }
    }
    writes.removeIf(extra -> extra.readUnits() < ROUNDING && extra.writeUnits() < ROUNDING);
    return new Surcharge(
        now.isPriced() ? now.total() - finished.total() : null,
        now.storedBytes(index -> true) - finished.storedBytes(index -> true),
        writes);
  }

  /** The model still declares them, so the planner cannot leave them out. */
  private static Plan withoutUpgrades(Plan plan) {
    Layout layout = plan.layout();
    List<TypeLayout> types =
        layout.types().stream()
            .map(
                type ->
                    type.withUpgrades(
                        List.of(),
                        type.upgrades().stream()
                            .mapToInt(UpgradeLayout::since)
                            .max()
                            .orElse(type.oldestReadable())))
            .toList();
    return new Plan(
        layout.withTypes(types), plan.accesses(), plan.indexCount(), plan.lock(), plan.leaving());
  }
}
