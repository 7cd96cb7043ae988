package dev.dynaloom.processor;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.LockFolder;
import dev.dynaloom.processor.internal.pipeline.PipelineProblem;
import dev.dynaloom.processor.internal.pipeline.Rounds;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;

/** Takes settings from the compiler's options, and writes results to files. */
record FileHost(ProcessingEnvironment environment, RoundEnvironment round) implements Rounds.Host {
  private static final String FOLDER = "dynaloom.dir";
  private static final String LOCK = "dynaloom.lock";
  private static final String WARNINGS = "dynaloom.warningsAsErrors";
  static final Set<String> OPTIONS = Set.of(FOLDER, LOCK, WARNINGS);

  @Override
  public Optional<Settings> settingsFor(TypeElement root, Diagnostics diagnostics) {
    String folder = environment.getOptions().get(FOLDER);
    String prefix = environment.getElementUtils().getPackageOf(root).getQualifiedName() + ".";
    TypeElement generated =
        environment
            .getElementUtils()
            .getTypeElement((prefix.length() == 1 ? "" : prefix) + root.getSimpleName() + "Table");
    // With a folder, a class left on the class path by an earlier build is stale, not the plugin's.
    if (generated != null && (folder == null || round.getRootElements().contains(generated))) {
      return Optional.empty();
    }
    if (folder == null || folder.isBlank()) {
      diagnostics.report(PipelineProblem.NO_FOLDER, Location.NONE);
      return Optional.empty();
    }
    if (!isFolder(folder)) {
      diagnostics.report(
          PipelineProblem.BAD_OPTION,
          Location.NONE,
          FOLDER,
          folder,
          "there is no such folder. Create it, or give its absolute path");
    }
    String mode =
        choice(LOCK, List.of("generate", "validate", "accept", "finish"), "generate", diagnostics);
    boolean strict =
        environment.getOptions().containsKey(WARNINGS)
            && choice(WARNINGS, List.of("true", "false"), "true", diagnostics).equals("true");
    return diagnostics.hasErrors()
        ? Optional.empty()
        : Optional.of(
            new Settings(locks(), LockUpdate.Mode.valueOf(mode.toUpperCase(Locale.ROOT)), strict));
  }

  private static boolean isFolder(String path) {
    try {
      return Files.isDirectory(Path.of(path));
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }

  private String choice(
      String option, List<String> allowed, String preset, Diagnostics diagnostics) {
    String value = Objects.requireNonNullElse(environment.getOptions().get(option), preset);
    if (!allowed.contains(value)) {
      diagnostics.report(
          PipelineProblem.BAD_OPTION,
          Location.NONE,
          option,
          value,
          "it must be one of " + String.join(", ", allowed));
    }
    return value;
  }

  private LockFolder locks() {
    return new LockFolder(Path.of(environment.getOptions().get(FOLDER)));
  }

  @Override
  public void accept(TypeElement root, TableResult result, Diagnostics diagnostics) {
    Design design = result.design();
    if (design == null || result.failed()) {
      return;
    }
    warnOfStaleRecords(design, diagnostics);
    try {
      for (Map.Entry<String, String> source : design.sources().entrySet()) {
        // One originating element for each file, as Gradle requires of an isolating processor.
        try (Writer out =
            environment.getFiler().createSourceFile(source.getKey(), root).openWriter()) {
          out.write(source.getValue());
        }
      }
      if (design.newLock() != null) {
        locks().write(design.model().name(), design.newLock());
        listAcceptedChanges(design.plan().lock());
      }
    } catch (IOException e) {
      diagnostics.report(
          PipelineProblem.FILE_FAILED,
          design.model().location(),
          "write the generated code or the lock file",
          e);
    }
  }

  /** They say what a pattern does until its backfill, which whoever deploys must know. */
  private void listAcceptedChanges(LockUpdate update) {
    String mode = environment.getOptions().get(LOCK);
    if ("accept".equals(mode) || "finish".equals(mode)) {
      Stream.concat(update.finished().stream(), update.changes().stream())
          .forEach(change -> environment.getMessager().printMessage(Kind.NOTE, change.toString()));
    }
  }

  /** The crash comes later, in code generation, with nothing to say what caused it. */
  private void warnOfStaleRecords(Design design, Diagnostics diagnostics) {
    Elements elements = environment.getElementUtils();
    if (Runtime.version().feature() == 17
        && elements.getClass().getName().startsWith("com.sun.tools.javac.")) {
      design.sources().keySet().stream()
          .map(elements::getTypeElement)
          .filter(type -> type != null && type.getKind() == ElementKind.RECORD)
          .findFirst()
          .ifPresent(
              stale ->
                  diagnostics.report(
                      PipelineProblem.STALE_RECORD, design.model().location(), stale));
    }
  }
}
