package dev.dynaloom.tools.internal.build;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.LockFolder;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.tools.internal.report.Reports;
import java.util.List;
import java.util.Objects;

/** The compiler's results for a module, in memory. */
public record Compilation(List<TableResult> tables) {

  public static Compilation run(
      Sources sources, Folders folders, LockUpdate.Mode mode, boolean warningsAsErrors) {
    var processor =
        new CollectingProcessor(
            new Settings(new LockFolder(folders.committed()), mode, warningsAsErrors));
    List<String> errors = Javac.process(sources, processor);
    if (!errors.isEmpty()) {
      throw BuildFailure.of(PluginProblem.UNREADABLE_SOURCES, String.join("\n", errors));
    }
    Compilation compilation = new Compilation(processor.results().orElse(List.of()));
    if (!compilation.tables.isEmpty() && !compilation.failed()) {
      folders.checkOwners(compilation.tableNames());
    }
    return compilation;
  }

  public boolean failed() {
    return tables.stream().anyMatch(TableResult::failed);
  }

  public List<Design> designs() {
    return tables.stream().map(TableResult::design).filter(Objects::nonNull).toList();
  }

  public boolean changesALock() {
    return designs().stream().anyMatch(design -> design.newLock() != null);
  }

  /** Checks each design against its workload, without making a report. */
  public List<Diagnostic> workloadFindings(Folders folders) {
    return designs().stream()
        .flatMap(
            design ->
                Reports.check(
                    design.model(), design.plan(), folders.readWorkload(design.model().name()))
                    .stream())
        .toList();
  }

  public List<String> tableNames() {
    return designs().stream().map(design -> design.model().name()).toList();
  }

  public List<Diagnostic> diagnostics() {
    return tables.stream().flatMap(table -> table.diagnostics().stream()).toList();
  }
}
