package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.lock.LockUpdate.Mode;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.LockFolder;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.compare.BaseBranch;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.export.Exports;
import dev.dynaloom.tools.internal.workload.StarterWorkload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done with a module's tables. Each throws {@link BuildFailure} if it cannot. */
public final class Workflows {
  private static final int MOST_ERRORS_SHOWN = 100;

  private final Host host;
  private final Sources sources;
  private final Folders folders;
  private final boolean warningsAsErrors;
  private final Set<String> printed = new HashSet<>();

  public Workflows(Host host, Sources sources, Folders folders, boolean warningsAsErrors) {
    this.host = host;
    this.sources = sources;
    this.folders = folders;
    this.warningsAsErrors = warningsAsErrors;
  }

  /** Writes the code and the reports, and records safe changes in the locks. */
  public void generate() {
    Compilation compilation = compile(Mode.GENERATE);
    if (compilation.changesALock()) {
      check(compilation, compilation.workloadFindings(folders));
      writeLocks(compilation);
      // The output comes from the lock as it now stands, so that the next run changes no byte.
      compilation = compile(Mode.GENERATE);
    }
    List<TableReport> reports =
        TableReport.of(compilation, folders, BaseBranch.NONE, Choices.Patience.BUILD);
    check(compilation, TableReport.findings(reports));
    folders.writeSources(compilation.designs());
    folders.keepOutputOf(compilation.tableNames());
    reports.forEach(report -> report.write(host));
  }

  /** Checks the models and workloads, and that no lock is missing or behind. Writes nothing. */
  public void validate() {
    Compilation compilation = compile(Mode.VALIDATE);
    check(compilation, compilation.workloadFindings(folders));
    for (String table : compilation.tableNames()) {
      host.info().accept("Table " + table + " is valid, and agrees with its lock.");
    }
  }

  /** Records every change in the locks. */
  public void lock() {
    Compilation compilation = compile(Mode.ACCEPT);
    check(compilation, List.of());
    writeLocks(compilation);
    if (!compilation.changesALock()) {
      host.info().accept("Nothing has changed.");
    }
  }

  /** Drops the old forms that the locks keep. Any other change must be a safe one. */
  public void finish() {
    Compilation compilation = compile(Mode.FINISH);
    check(compilation, List.of());
    writeLocks(compilation);
    for (Design design : compilation.designs()) {
      String table = design.model().name();
      if (design.plan().lock().finished().isEmpty()) {
        host.info().accept("Table " + table + " has nothing to finish.");
      }
      design.plan().layout().types().stream()
          .filter(type -> !type.upgrades().isEmpty())
          .forEach(
              type ->
                  host.info()
                      .accept(
                          type.name()
                              + " keeps its old fields for as long as it has @UpgradedBy."));
    }
  }

  /** Writes the reports, and if asked a workload file for each table that has none. */
  public void report(boolean starterWorkload) {
    report(starterWorkload, null);
  }

  /**
   * The same, with what differs from the base branch at the top of each report.
   *
   * @param base that branch's {@code report.json}, or the folder of its tables' reports
   */
  public void report(boolean starterWorkload, @Nullable Path base) {
    // Every change is planned, so that the report can show it; the new lock is not written.
    Compilation compilation = compile(Mode.ACCEPT);
    BaseBranch branch = base == null ? BaseBranch.NONE : readBase(base, compilation);
    if (starterWorkload) {
      compilation.designs().forEach(this::writeStarter);
    }
    List<TableReport> reports =
        TableReport.of(compilation, folders, branch, Choices.Patience.REPORT);
    // Before the check, as the report is where a failed design is easiest to understand.
    reports.forEach(report -> report.write(host));
    check(compilation, TableReport.findings(reports));
  }

  /** Writes the templates, policies and Workbench models. */
  public void export() {
    Compilation compilation = compile(Mode.GENERATE);
    Map<Path, Exports.Result> exports = new LinkedHashMap<>();
    for (Design design : compilation.designs()) {
      String table = design.model().name();
      exports.put(
          folders.output(table),
          Exports.render(design.model(), design.plan(), folders.readWorkload(table)));
    }
    check(
        compilation,
        exports.values().stream().flatMap(export -> export.findings().stream()).toList());
    // An index that has been deployed must stay where it is, so what is exported is locked.
    writeLocks(compilation);
    exports.forEach(
        (folder, export) -> {
          TextFiles.sync(
              folder,
              export.files(),
              file -> String.valueOf(file.getFileName()).matches("iam-.*\\.json"));
          host.info()
              .accept("Exported " + String.join(", ", export.files().keySet()) + " to " + folder);
        });
  }

  private BaseBranch readBase(Path base, Compilation compilation) {
    if (compilation.designs().size() < compilation.tables().size()) {
      // A table that could not be planned would pass for a removed one, and the build fails anyway.
      return BaseBranch.NONE;
    }
    BaseBranch branch =
        BaseBranch.read(base, compilation.designs().stream().map(Design::model).toList());
    compilation.tableNames().stream()
        .filter(table -> !branch.covers(table))
        .forEach(
            table ->
                host.info()
                    .accept(
                        "Table "
                            + table
                            + " is not compared, as "
                            + base
                            + " is another table's report."));
    branch
        .removed()
        .forEach(
            gone -> host.info().accept("Table " + gone.table() + " is only on the base branch."));
    return branch;
  }

  private Compilation compile(Mode mode) {
    Settings settings =
        new Settings(new LockFolder(folders.committed()), mode, warningsAsErrors, host.remedies());
    Compilation compilation = Compilation.run(sources, settings);
    if (compilation.tables().isEmpty()) {
      throw BuildFailure.of(BuildProblem.NO_TABLE, sources.roots(), host.howToSkip());
    }
    if (!compilation.failed()) {
      folders.checkOwners(compilation.tableNames());
    }
    return compilation;
  }

  /** Prints the warnings of the compiler and of the workload, and fails if either has errors. */
  private void check(Compilation compilation, List<Diagnostic> workloadFindings) {
    Diagnostics found = new Diagnostics(warningsAsErrors);
    compilation.tables().forEach(table -> table.notes().forEach(found::add));
    compilation.diagnostics().forEach(found::add);
    workloadFindings.forEach(found::add);
    found.notes().stream().map(Diagnostic::toString).filter(printed::add).forEach(host.info());
    found.all().stream()
        .filter(each -> !each.isError())
        .map(Diagnostic::toString)
        .filter(printed::add)
        .forEach(host.warn());
    List<String> errors =
        found.all().stream().filter(Diagnostic::isError).map(Diagnostic::toString).toList();
    if (!errors.isEmpty()) {
      int shown = Math.min(errors.size(), MOST_ERRORS_SHOWN);
      throw new BuildFailure(
          Amounts.counted(errors.size(), "error")
              + (shown < errors.size() ? ", of which these are the first " + shown : "")
              + "\n"
              + String.join("\n", errors.subList(0, shown))
              + "\n");
    }
  }

  private void writeLocks(Compilation compilation) {
    for (Design design : compilation.designs()) {
      if (design.newLock() != null) {
        Path file = folders.lock(design.model().name());
        TextFiles.write(file, design.newLock());
        host.info().accept("Wrote " + file + ". Commit it.");
        LockUpdate update = design.plan().lock();
        Stream.concat(update.finished().stream(), update.changes().stream())
            .forEach(change -> host.info().accept("  " + change));
      }
    }
  }

  private void writeStarter(Design design) {
    Path file = folders.workload(design.model().name());
    if (Files.exists(file)) {
      host.info().accept("Kept " + file + ", which already exists.");
    } else {
      TextFiles.write(file, StarterWorkload.of(design.model(), design.plan()));
      host.info().accept("Wrote " + file + ". Put in your own figures.");
    }
  }
}
