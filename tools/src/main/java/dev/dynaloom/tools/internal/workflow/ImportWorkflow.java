package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.importer.Importer;
import java.nio.file.Path;
import java.util.Map;

/** Turns a NoSQL Workbench file into sources. Unlike the {@link Workflows}, it needs no model. */
public final class ImportWorkflow {
  private ImportWorkflow() {}

  /** Writes all the files below {@code root}, or none if one would be replaced. */
  public static void run(Host host, Path model, String packageName, Path root) {
    String json =
        TextFiles.read(model)
            .orElseThrow(
                () -> BuildFailure.at(model, BuildProblem.UNREADABLE_FILE, "it does not exist"));
    Importer.Result imported = Importer.run(model.toString(), json, packageName);
    for (Map.Entry<String, String> source : imported.files().entrySet()) {
      Path file = root.resolve(source.getKey());
      if (!TextFiles.read(file).orElse(source.getValue()).equals(source.getValue())) {
        throw BuildFailure.at(file, BuildProblem.WOULD_OVERWRITE);
      }
    }
    for (Map.Entry<String, String> source : imported.files().entrySet()) {
      TextFiles.write(root.resolve(source.getKey()), source.getValue());
      host.info().accept("Wrote " + root.resolve(source.getKey()));
    }
    imported.guesses().forEach(guess -> host.warn().accept("Check: " + guess));
  }
}
