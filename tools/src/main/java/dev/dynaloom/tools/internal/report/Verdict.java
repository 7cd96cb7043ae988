package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.List;

/** What a reviewer needs to know first. */
public record Verdict(
    String summary,
    List<Tile> tiles,
    List<Finding> findings,
    List<LockChange> changes,
    List<String> notes) {

  /**
   * One figure.
   *
   * @param tone {@code good}, {@code warn}, {@code bad} or {@code plain}
   */
  public record Tile(String title, String figure, String note, String tone) {}

  /** A diagnostic. */
  public record Finding(String code, String severity, String message, String place) {}

  /** A difference between the model and the lock. */
  public record LockChange(String impact, String what, String consequence) {}

  static Verdict of(DesignUnderLoad design, Estimate estimate, List<Diagnostic> findings) {
    return new Verdict(
        summary(design),
        List.of(
            patterns(design),
            indexes(design),
            findings(findings),
            cost(design, estimate),
            lock(design.plan().lock())),
        findings.stream().map(Verdict::finding).toList(),
        design.plan().lock().changes().stream()
            .map(each -> new LockChange(each.impact().label(), each.what(), each.consequence()))
            .toList(),
        Notes.of(design.model()));
  }

  private static String summary(DesignUnderLoad design) {
    int entities = design.model().entities().size();
    int edges = design.model().edges().size();
    return "One DynamoDB table stores "
        + (entities == 1 ? "1 entity" : entities + " entities")
        + (edges == 0 ? "" : " and " + Amounts.counted(edges, "kind") + " of edge")
        + ". "
        + design.plan().indexCount().explanation();
  }

  private static Tile patterns(DesignUnderLoad design) {
    long scans =
        design.operations().stream().filter(each -> each.kind() == ApiOperation.Kind.SCAN).count();
    return new Tile(
        "Patterns served",
        Integer.toString(design.plan().accesses().size()),
        scans == 0 ? "all by key, none by scan" : scans + " of them by scan",
        scans == 0 ? "good" : "warn");
  }

  private static Tile indexes(DesignUnderLoad design) {
    IndexCount count = design.plan().indexCount();
    int local = design.layout().indexes().size() - count.used();
    return new Tile(
        "Global indexes",
        Integer.toString(count.used()),
        (count.isFewest() ? "the fewest possible" : "the lower bound is " + count.lowerBound())
            + (local == 0 ? "" : "; also " + local + " local"),
        count.isAsPlanned() ? "good" : "warn");
  }

  private static Tile findings(List<Diagnostic> findings) {
    long errors = findings.stream().filter(Diagnostic::isError).count();
    String note =
        Amounts.counted((double) errors, "error")
            + ", "
            + Amounts.counted((double) (findings.size() - errors), "warning");
    return new Tile(
        "Findings",
        Integer.toString(findings.size()),
        findings.isEmpty() ? "no errors or warnings" : note,
        findings.isEmpty() ? "good" : errors == 0 ? "warn" : "bad");
  }

  private static Tile cost(DesignUnderLoad design, Estimate estimate) {
    String title = "Cost per month";
    if (!estimate.isPriced()) {
      return new Tile(title, "Unknown", "needs a workload file", "plain");
    }
    Double budget = design.workload().budget();
    return new Tile(
        title,
        Amounts.dollars(estimate.total()),
        (design.workload().deployment().provisioned() ? "provisioned" : "on demand")
            + (budget == null
                ? ""
                : ", " + (estimate.total() > budget ? "over" : "in") + " budget"),
        budget == null ? "plain" : estimate.total() > budget ? "bad" : "good");
  }

  private static Tile lock(LockUpdate lock) {
    String title = "Lock changes";
    if (lock.changes().isEmpty()) {
      // Also where the lock is new, so that a second build gives the same report.
      return new Tile(title, "0", "no stored row is affected", "good");
    }
    String count = Integer.toString(lock.changes().size());
    return switch (lock.changes().get(0).impact()) {
      case SAFE -> new Tile(title, count, "safe for stored rows", "good");
      case CAUTION -> new Tile(title, count, "allowed, with a caution", "warn");
      case BACKFILL -> new Tile(title, count, "stored rows need a backfill", "warn");
      case BREAKING -> new Tile(title, count, "stored rows would break", "bad");
    };
  }

  /** The place has no folder, so that the report is the same on every machine. */
  static Finding finding(Diagnostic diagnostic) {
    return new Finding(
        diagnostic.code(),
        diagnostic.severity().name(),
        diagnostic.message(),
        diagnostic.location().toString().replaceFirst(".*[/\\\\]", ""));
  }
}
