package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.importer.ImportSource;
import dev.dynaloom.tools.internal.importer.Importer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Turns a table's keys and rows into sources. Unlike the {@link Workflows}, it needs no model. */
public final class ImportWorkflow {
  private ImportWorkflow() {}

  /** Writes all the files below {@code root}, or none if one would be replaced. */
  public static Importer.Result run(
      Host host, ImportSource from, String packageName, Path root, List<Path> classPath) {
    Importer.Result imported = Importer.run(from, packageName, classPath);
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
    imported.faults().forEach(fault -> host.warn().accept("Fault: " + fault));
    if (imported.faults().isEmpty()) {
      host.info()
          .accept(
              imported.rows() == 0
                  ? "The model compiles. There was no row to check it against."
                  : "The model compiles, and writes each row back unchanged. Rows checked: "
                      + imported.rows()
                      + ".");
    }
    return imported;
  }
}
