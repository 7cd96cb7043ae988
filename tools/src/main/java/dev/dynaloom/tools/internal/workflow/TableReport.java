package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.compare.BaseBranch;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.report.Reports;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A table's report, made but not yet written. */
record TableReport(String table, Path folder, Reports.Result result) {

  /** Makes the report of each table that could be planned. */
  static List<TableReport> of(
      Compilation compilation, Folders folders, BaseBranch base, Choices.Patience patience) {
    List<TableReport> reports = new ArrayList<>();
    for (TableResult table : compilation.tables()) {
      Design design = table.design();
      if (design != null) {
        String name = design.model().name();
        reports.add(
            new TableReport(
                name,
                folders.output(name),
                Reports.render(
                    design.model(),
                    design.plan(),
                    table.diagnostics(),
                    folders.readWorkload(name),
                    base,
                    patience)));
      }
    }
    return reports;
  }

  static List<Diagnostic> findings(List<TableReport> reports) {
    return reports.stream().flatMap(report -> report.result.findings().stream()).toList();
  }

  void write(Host host) {
    result.files().forEach((name, text) -> TextFiles.write(folder.resolve(name), text));
    host.info().accept("Table " + table + ": " + result.summary());
    result.notes().forEach(note -> host.info().accept("  Note: " + note));
    if (!result.files().isEmpty()) {
      host.info().accept("  " + folder.resolve("report.html"));
    }
  }
}
