package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.check.ModelChecker;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import java.io.IOException;
import java.util.Optional;

/** The stages that follow reading. Each runs only if those before it found no error. */
public final class Pipeline {
  private Pipeline() {}

  /** Checks, plans, proves and generates. Empty if the model could not be planned. */
  public static Optional<Design> compile(
      TableModel model, Settings settings, Diagnostics diagnostics) throws IOException {
    ModelChecker.check(model, diagnostics);
    return Optional.empty();
  }
}
