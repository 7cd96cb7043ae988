package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.report.Reports;
import java.util.List;
import java.util.Objects;

/** The compiler's results for a module, in memory. */
record Compilation(List<TableResult> tables) {

  static Compilation run(Sources sources, Settings settings) {
    var processor = new CollectingProcessor(settings);
    List<String> errors = Javac.process(sources, processor);
    if (!errors.isEmpty()) {
      throw BuildFailure.of(BuildProblem.UNREADABLE_SOURCES, String.join("\n", errors));
    }
    return new Compilation(processor.results().orElse(List.of()));
  }

  boolean failed() {
    return tables.stream().anyMatch(TableResult::failed);
  }

  List<Design> designs() {
    return tables.stream().map(TableResult::design).filter(Objects::nonNull).toList();
  }

  boolean changesALock() {
    return designs().stream().anyMatch(design -> design.newLock() != null);
  }

  /** Checks each design against its workload, without making a report. */
  List<Diagnostic> workloadFindings(Folders folders) {
    return designs().stream()
        .flatMap(
            design ->
                Reports.check(
                    design.model(), design.plan(), folders.readWorkload(design.model().name()))
                    .stream())
        .toList();
  }

  List<String> tableNames() {
    return designs().stream().map(design -> design.model().name()).toList();
  }

  List<Diagnostic> diagnostics() {
    return tables.stream().flatMap(table -> table.diagnostics().stream()).toList();
  }
}
