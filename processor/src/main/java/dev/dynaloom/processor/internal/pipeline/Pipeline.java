package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.check.ModelChecker;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.generate.Generator;
import dev.dynaloom.processor.internal.generate.NameClashes;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.lock.StoredNaming;
import dev.dynaloom.processor.internal.model.StoredNames;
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

  /** The attributes that the lock gives a model's retyped fields, which it must be read with. */
  static StoredNames storedNames(TableModel declared, Settings settings) throws IOException {
    // The name has not been checked yet, and may be no file's.
    return declared.name().matches("[\\w.-]{1,245}")
        ? StoredNaming.of(declared, settings.locks().read(declared.name()))
        : StoredNames.NONE;
  }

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
    LockFile lock = settings.locks().read(model.name());
    Plan plan =
        (settings.mode() == LockUpdate.Mode.FINISH
                ? Planner.finish(model, lock, diagnostics)
                : Planner.plan(model, lock, diagnostics))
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
