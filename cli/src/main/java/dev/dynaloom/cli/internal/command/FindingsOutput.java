package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableDifference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Differences and findings, as JSON and as lines. */
final class FindingsOutput {
  private FindingsOutput() {}

  static JsonArray ofDifferences(List<TableDifference> differences) {
    JsonArray array = new JsonArray();
    for (TableDifference difference : differences) {
      JsonObject json = new JsonObject();
      json.addProperty("kind", difference.kind().name());
      json.addProperty("subject", difference.subject());
      json.addProperty("message", ShellWording.of(difference.message()));
      array.add(json);
    }
    return array;
  }

  static JsonArray ofFindings(List<Finding> findings) {
    JsonArray array = new JsonArray();
    for (Finding finding : findings) {
      JsonObject json = new JsonObject();
      json.addProperty("kind", finding.kind().name());
      json.addProperty("type", finding.type());
      json.addProperty("partitionKey", finding.partitionKey());
      json.addProperty("sortKey", finding.sortKey());
      json.addProperty("message", finding.message());
      array.add(json);
    }
    return array;
  }

  /** The list holds the first of {@code count} findings. */
  static List<String> lines(String prefix, List<Finding> findings, long count) {
    List<String> lines =
        new ArrayList<>(findings.stream().map(finding -> prefix + finding).toList());
    if (count > findings.size()) {
      lines.add(prefix + "and " + counted(count - findings.size(), "other"));
    }
    return lines;
  }

  static ExitStatus printAudit(ChosenTable table, AuditReport report) {
    return print(table, report, json(table, report), counted(report.findingCount(), "finding"));
  }

  static ExitStatus printRepair(ChosenTable table, AuditReport report) {
    JsonObject json = json(table, report);
    json.addProperty("mendedCount", report.mendedCount());
    json.add("mended", ofFindings(report.mended()));
    String outcome =
        counted(report.mendedCount(), "fault")
            + " mended, "
            + counted(report.findingCount(), "finding")
            + " left";
    return print(table, report, json, outcome);
  }

  private static JsonObject json(ChosenTable table, AuditReport report) {
    JsonObject json = table.json();
    json.addProperty("rows", report.rows());
    json.addProperty("findingCount", report.findingCount());
    json.add("findings", ofFindings(report.findings()));
    return json;
  }

  private static ExitStatus print(
      ChosenTable table, AuditReport report, JsonObject json, String outcome) {
    List<String> lines = lines("Mended: ", report.mended(), report.mendedCount());
    lines.addAll(lines("", report.findings(), report.findingCount()));
    lines.add("Checked " + counted(report.rows(), "row") + ": " + outcome + ".");
    table.invocation().print(json, lines);
    return ExitStatus.cleanIf(report.isClean());
  }

  /** Exact, where the report's amounts are rounded. */
  static String counted(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
