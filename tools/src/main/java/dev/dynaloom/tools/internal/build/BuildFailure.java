package dev.dynaloom.tools.internal.build;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.model.Location;
import java.nio.file.Path;

/** Stops a workflow, with a message that is ready for the user. */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BuildFailure(String message) {
    super(message);
  }

  public static BuildFailure of(BuildProblem problem, Object... arguments) {
    return new BuildFailure(Diagnostic.of(problem, Location.NONE, arguments).toString());
  }

  public static BuildFailure at(Path file, BuildProblem problem, Object... arguments) {
    return new BuildFailure(
        Diagnostic.of(problem, Location.inFile(file.toString(), 0), arguments).toString());
  }
}
