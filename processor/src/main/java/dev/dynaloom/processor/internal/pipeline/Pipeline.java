package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.check.ModelChecker;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.generate.Generator;
import dev.dynaloom.processor.internal.generate.NameClashes;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.processor.internal.prove.Prover;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The stages that follow reading. Each runs only if those before it found no error. */
public final class Pipeline {
  private Pipeline() {}

  /**
   * Checks, plans, proves and generates. Empty if the model could not be planned.
   *
   * @param neighbours the simple names of the other classes in the root's package
   */
  public static Optional<Design> compile(
      TableModel model, Set<String> neighbours, Settings settings, Diagnostics diagnostics)
      throws IOException {
    ModelChecker.check(model, diagnostics);
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    NameClashes.check(model, neighbours, diagnostics);
    Plan plan =
        Planner.plan(model, settings.locks().read(model.name()), diagnostics)
            .map(unproved -> Prover.prove(model, unproved, diagnostics))
            .orElse(null);
    if (plan == null) {
      return Optional.empty();
    }
    Optional<String> newLock = plan.lock().settle(settings.mode(), diagnostics);
    if (diagnostics.hasErrors()) {
      return Optional.of(new Design(model, plan, null, new TreeMap<>()));
    }
    return Optional.of(
        new Design(model, plan, newLock.orElse(null), Generator.generate(model, plan, neighbours)));
  }
}
