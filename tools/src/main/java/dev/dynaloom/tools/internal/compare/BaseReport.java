package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockReader;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A table as the base branch's {@code report.json} has it.
 *
 * @param root the qualified name of its {@code @Table} interface
 * @param lock null if release 0.1.0 wrote the report, and no lock file lies beside it
 */
public record BaseReport(String table, String root, Outline outline, @Nullable Lock lock) {
  public static final String FILE_NAME = "report.json";

  /** The format of the reports that this release writes. */
  public static final int FORMAT = 1;

  /** Throws {@link BuildFailure} if the file cannot be used. */
  static BaseReport read(Path file) {
    ReportValue report = ReportValue.parse(file, TextFiles.read(file).orElse(""));
    if (!report.has("format") || !report.has("table")) {
      throw refusal(file, "it is JSON, but no report of Dynaloom's");
    }
    if (report.get("format").amount() > FORMAT) {
      throw refusal(
          file,
          "a newer Dynaloom wrote it, and this one reads only format "
              + FORMAT
              + ". Merge the base branch, or use its version of Dynaloom");
    }
    String table = report.get("table").text();
    if (!table.matches("[\\w.-]+")) {
      throw report.get("table").damaged("a table's name");
    }
    return new BaseReport(
        table, report.get("root").text(), outline(report), lock(file, report, table));
  }

  static BuildFailure refusal(Path file, String reason) {
    return BuildFailure.at(file, BuildProblem.UNUSABLE_BASE, reason);
  }

  private static Outline outline(ReportValue report) {
    Map<String, String> patterns = new TreeMap<>();
    Map<String, Outline.Monthly> calls = new TreeMap<>();
    for (ReportValue pattern : report.get("patterns").elements()) {
      patterns.put(
          pattern.get("name").text(),
          Objects.requireNonNullElse(pattern.get("index").textOrNull(), Lock.TABLE));
    }
    for (String list : List.of("patterns", "writes")) {
      for (ReportValue call : report.get(list).elements()) {
        double rate = call.get("rate").amount();
        if (rate > 0) {
          calls.put(call.get("name").text(), monthly(rate, call));
        }
      }
    }
    Map<String, IndexLayout.Kind> indexes = new TreeMap<>();
    for (ReportValue index : report.get("indexes").elements()) {
      indexes.put(
          index.get("name").text(),
          index.get("kind").text().equals("LOCAL")
              ? IndexLayout.Kind.LOCAL
              : IndexLayout.Kind.GLOBAL);
    }
    ReportValue cost = report.get("cost");
    return cost.isNull()
        ? new Outline(patterns, indexes, keys(report), calls, null, 0)
        : new Outline(
            patterns, indexes, keys(report), calls, monthly(0, cost), cost.get("storage").amount());
  }

  private static Outline.Monthly monthly(double rate, ReportValue figures) {
    return new Outline.Monthly(
        rate, figures.get("onDemand").amount(), figures.get("provisioned").amount());
  }

  private static Set<Outline.RowKeys> keys(ReportValue report) {
    Set<Outline.RowKeys> all = new HashSet<>();
    for (ReportValue kind : report.get("kinds").elements()) {
      for (ReportValue keys : kind.get("keys").elements()) {
        all.add(
            new Outline.RowKeys(
                kind.get("type").text(),
                kind.get("kind").text(),
                keys.get("index").textOrNull(),
                keys.get("partition").texts(),
                keys.get("sort").texts(),
                keys.get("when").textOrNull()));
      }
    }
    return all;
  }

  private static @Nullable Lock lock(Path file, ReportValue report, String table) {
    Path beside = file.resolveSibling(LockFile.nameFor(table));
    Path source = report.has("lock") ? file : beside;
    String text =
        report.has("lock") ? report.get("lock").text() : TextFiles.read(beside).orElse(null);
    if (text == null) {
      return null;
    }
    Diagnostics found = new Diagnostics();
    return LockReader.read(source.toString(), text, found)
        .orElseThrow(
            () -> refusal(source, "its lock is unusable (" + found.all().get(0).text() + ")"));
  }
}
