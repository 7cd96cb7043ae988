package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.compare.BaseBranch;
import dev.dynaloom.tools.internal.compare.BaseReport;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.compare.Difference;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.WorkloadChecks;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.export.Policies;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a table's design report. */
public final class Reports {
  private Reports() {}

  /**
   * A report.
   *
   * @param files the text of each by its name; empty if the workload file has errors
   * @param findings what the workload file and the checks against it add to the compiler's
   * @param summary one line for the build's log
   * @param notes the lines that follow it
   */
  public record Result(
      Map<String, String> files, List<Diagnostic> findings, String summary, List<String> notes) {}

  /** Checks the workload file, and the design against it, without making a report. */
  public static List<Diagnostic> check(TableModel model, Plan plan, WorkloadFile workload) {
    Diagnostics diagnostics = new Diagnostics();
    DesignUnderLoad.of(model, plan, workload, diagnostics)
        .ifPresent(design -> check(design, diagnostics));
    return diagnostics.withNotes();
  }

  /** Makes the report, which lists {@code compilerFindings} along with its own. */
  public static Result render(
      TableModel model,
      Plan plan,
      List<Diagnostic> compilerFindings,
      WorkloadFile workload,
      BaseBranch base,
      Choices.Patience patience) {
    Diagnostics diagnostics = new Diagnostics();
    DesignUnderLoad design = DesignUnderLoad.of(model, plan, workload, diagnostics).orElse(null);
    if (design == null) {
      return new Result(
          Map.of(), diagnostics.all(), "no report, as the workload file has errors", List.of());
    }
    Estimate estimate = check(design, diagnostics);
    List<Diagnostic> findings = new ArrayList<>(compilerFindings);
    findings.addAll(diagnostics.all());
    List<PatternEntry> patterns = PatternEntry.all(design, estimate);
    WritesSection writes = WritesSection.of(design, estimate);
    UnfinishedSection unfinished = UnfinishedSection.of(design, estimate);
    Choices choices = Choices.of(design, estimate, findings, workload, patience);
    Difference difference =
        Difference.of(base, design, estimate, unfinished == null ? null : unfinished.surcharge());
    ComparisonSection comparison =
        difference == null
            ? null
            : ComparisonSection.of(difference, design.workload().deployment());
    Report report =
        new Report(
            model.name(),
            Verdict.of(design, estimate, findings),
            unfinished,
            Diagram.of(design),
            patterns,
            RowsSection.of(design, patterns, writes),
            writes,
            ReferencesSection.of(design),
            TenantsSection.of(design, estimate),
            CostSection.of(design, estimate),
            AlternativesSection.of(choices, estimate, model.items().size()),
            comparison);
    Map<String, String> files = new LinkedHashMap<>();
    files.put("report.html", PageTemplates.html(report));
    files.put("report.md", PageTemplates.markdown(report));
    files.put(
        BaseReport.FILE_NAME, JsonReport.write(design, estimate, report, choices, difference));
    List<String> notes = new ArrayList<>(report.verdict().notes());
    if (comparison != null) {
      notes.add("Against the base branch: " + comparison.summary());
    }
    return new Result(files, diagnostics.withNotes(), summary(design, estimate, findings), notes);
  }

  private static Estimate check(DesignUnderLoad design, Diagnostics diagnostics) {
    Estimate estimate = new Estimate(design);
    WorkloadChecks.run(design, estimate, diagnostics);
    Policies.check(design, diagnostics);
    return estimate;
  }

  private static String summary(
      DesignUnderLoad design, Estimate estimate, List<Diagnostic> findings) {
    IndexCount indexes = design.plan().indexCount();
    return Amounts.counted(design.plan().accesses().size(), "access pattern")
        + ", "
        + Amounts.counted(indexes.used(), "GSI")
        + (indexes.isFewest() ? " (the fewest possible)" : "")
        + ", "
        + Amounts.counted(findings.size(), "finding")
        + (estimate.isPriced() ? ", about " + Amounts.dollars(estimate.total()) + " a month" : "");
  }
}
