package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Turns a table's keys and rows into annotated records, and checks those against the rows. */
public final class Importer {
  /** Each goes through all the rows, and the next learns from those that it got wrong. */
  private static final int MOST_ROUNDS = 3;

  private final TrialBuild build;
  private final List<TableDraft> drafts = new ArrayList<>();
  private final List<String> guesses = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final RowTrial trial = new RowTrial();

  /** Each table's sample with what the trial has shown it to lack. */
  private final List<SampledTable> widened = new ArrayList<>();

  private Importer(TrialBuild build, List<SampledTable> tables, String packageName) {
    this.build = build;
    JavaNames packages = new JavaNames();
    for (SampledTable table : tables) {
      String own =
          packageName + "." + packages.member(table.keys().name()).toLowerCase(Locale.ROOT);
      drafts.add(new TableDraft(table, tables.size() == 1 ? packageName : own));
    }
  }

  /**
   * What was made of a source.
   *
   * @param files the source of each, by its path below a source root
   * @param guesses what the rows do not decide, a sentence or two each
   * @param faults each row that the model cannot read or would change, and whatever kept the rows
   *     from being checked
   * @param rows how many were checked
   */
  public record Result(
      Map<String, String> files, List<String> guesses, List<String> faults, long rows) {}

  /**
   * Imports every table; if there are several, each into a package of its own below the given one.
   *
   * @param classPath holds Dynaloom's runtime and the SDK, on which the result is checked
   * @throws BuildFailure if the rows cannot be read, or the package's name is not valid
   */
  public static Result run(ImportSource source, String packageName, List<Path> classPath) {
    if (!SourceVersion.isName(packageName)) {
      throw ImportProblem.BAD_PACKAGE.in("", 0, packageName);
    }
    List<SampledTable> tables = source.tables().stream().map(SampledTable::of).toList();
    for (int round = 1; ; round++) {
      try (TrialBuild build = new TrialBuild(classPath)) {
        Importer importer = new Importer(build, tables, packageName);
        Result result = importer.finish();
        if (round == MOST_ROUNDS || importer.widened.equals(tables)) {
          return result;
        }
        tables = importer.widened;
      }
    }
  }

  /** For a caller that runs beside the runtime. */
  public static List<Path> ownClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .map(Path::of)
        .toList();
  }

  static String pathOf(String qualifiedName) {
    return qualifiedName.replace('.', '/') + ".java";
  }

  private Result finish() {
    Map<String, TableResult> results = settle();
    for (TableDraft draft : drafts) {
      guesses.addAll(draft.guesses());
      widened.add(draft.table().widenedBy(check(draft, requireNonNull(results.get(draft.root())))));
    }
    guesses.addAll(trial.guesses());
    guesses.add(
        "A field is required if every sample row has it. Numbers and times that are stored as text stay strings, unless Dynaloom would write the same text.");
    guesses.add("Rows show no access patterns, so each type has one for each place that lists it.");
    faults.addAll(trial.faults());
    Map<String, String> files = new LinkedHashMap<>();
    sources().forEach((name, text) -> files.put(pathOf(name), text));
    return new Result(files, printable(guesses), printable(faults), trial.rows());
  }

  /** Each revision adds to a finite set or merges two types, so this ends. */
  private Map<String, TableResult> settle() {
    Map<String, TableResult> results;
    boolean revised;
    do {
      results = build.process(sources());
      revised = false;
      for (TableDraft draft : drafts) {
        revised |= draft.revise(requireNonNull(results.get(draft.root())));
      }
    } while (revised);
    return results;
  }

  /** Returns rows that the model gets wrong. */
  private List<SourceRow> check(TableDraft draft, TableResult result) {
    List<String> errors = new ArrayList<>();
    Map<String, List<String>> warnings = new TreeMap<>();
    for (Diagnostic diagnostic : result.diagnostics()) {
      (diagnostic.isError()
              ? errors
              : warnings.computeIfAbsent(diagnostic.code(), code -> new ArrayList<>()))
          .add(diagnostic.text());
    }
    warnings
        .values()
        .forEach(
            alike ->
                guesses.add(
                    "The build will warn"
                        + (alike.size() == 1 ? "" : " " + alike.size() + " times like this")
                        + ": "
                        + alike.get(0)));
    if (errors.isEmpty() && build.hasRuntime()) {
      Map<String, String> all = new HashMap<>(draft.sources());
      all.putAll(requireNonNull(result.design()).sources());
      errors.addAll(build.compile(all));
    }
    String table = draft.table().keys().name();
    if (!errors.isEmpty()) {
      errors.forEach(
          error ->
              faults.add(
                  "The model of " + table + " does not compile, so no row was checked: " + error));
    } else if (build.hasRuntime()) {
      return trial.run(draft.table(), build.rehearsal(draft.root()));
    } else {
      faults.add(
          "No row of "
              + table
              + " was checked, since that takes dynaloom-runtime of this version. Add the dependency, and import again.");
    }
    return List.of();
  }

  private Map<String, String> sources() {
    Map<String, String> all = new LinkedHashMap<>();
    drafts.forEach(draft -> all.putAll(draft.sources()));
    return all;
  }

  private static List<String> printable(List<String> messages) {
    return messages.stream().distinct().map(Wording::printable).toList();
  }
}
