package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.check.ModelChecker;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.processor.internal.prove.Prover;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.WorkloadChecks;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.export.Policies;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the goal {@code lock} would make of a changed model.
 *
 * @param findings the warnings of the compiler and of the workload
 */
record Trial(DesignUnderLoad design, Estimate estimate, List<Diagnostic> findings) {

  /** Returns nothing if the build would fail; the errors say why. */
  static Optional<Trial> of(
      TableModel model, LockFile lock, WorkloadFile workload, Diagnostics found) {
    ModelChecker.check(model, found);
    if (found.hasErrors()) {
      return Optional.empty();
    }
    return Planner.plan(model, lock, found)
        .map(plan -> Prover.prove(model, plan, found))
        .flatMap(plan -> DesignUnderLoad.of(model, plan, workload, found))
        .map(
            design -> {
              Estimate estimate = new Estimate(design);
              WorkloadChecks.run(design, estimate, found);
              Policies.check(design, found);
              return new Trial(design, estimate, found.all());
            })
        .filter(trial -> !found.hasErrors());
  }

  PatternLayout pattern(Redeclaration change) {
    return design.plan().pattern(change.item(), change.was());
  }

  Outline outline() {
    return Outline.of(design, estimate);
  }

  boolean storesLike(Trial other) {
    return design.layout().indexes().equals(other.design.layout().indexes())
        && outline().keys().equals(other.outline().keys());
  }

  /** The changes to the lock that the other design does not have already. */
  List<LockChange> changesBeyond(Trial other) {
    List<LockChange> changes = new ArrayList<>(design.plan().lock().changes());
    changes.removeAll(other.design.plan().lock().changes());
    return changes;
  }

  boolean needsBackfillBeyond(Trial other) {
    return changesBeyond(other).stream()
        .anyMatch(each -> each.impact() == LockChange.Impact.BACKFILL);
  }

  /** The findings that the other design lacks. Their figures may differ. */
  List<Diagnostic> findingsBeyond(Trial other) {
    return findings.stream()
        .filter(
            own ->
                other.findings.stream()
                    .noneMatch(
                        each ->
                            each.code().equals(own.code())
                                && each.location().equals(own.location())))
        .toList();
  }
}
