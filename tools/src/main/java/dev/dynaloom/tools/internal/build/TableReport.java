package dev.dynaloom.tools.internal.build;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.tools.internal.report.Reports;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A table's report, made but not yet written. */
public record TableReport(String table, Path folder, Reports.Result result) {

  /** Makes the report of each table that could be planned. */
  public static List<TableReport> of(Compilation compilation, Folders folders) {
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
                    folders.readWorkload(name))));
      }
    }
    return reports;
  }

  public static List<Diagnostic> findings(List<TableReport> reports) {
    return reports.stream().flatMap(report -> report.result.findings().stream()).toList();
  }

  /** Writes the files, and returns the lines for the build's log. */
  public List<String> write() {
    result.files().forEach((name, text) -> TextFiles.write(folder.resolve(name), text));
    String summary = "Table " + table + ": " + result.summary();
    return result.files().isEmpty()
        ? List.of(summary)
        : List.of(summary, "  " + folder.resolve("report.html"));
  }
}
