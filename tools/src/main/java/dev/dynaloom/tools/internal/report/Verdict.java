package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a reviewer needs to know first. */
public record Verdict(
    String summary,
    List<Tile> tiles,
    List<Finding> findings,
    List<LockChange> changes,
    List<String> notes,
    List<Notice> notices) {

  /**
   * One figure.
   *
   * @param tone {@code good}, {@code warn}, {@code bad} or {@code plain}
   * @param address where the page says more, or null
   */
  public record Tile(
      String title, String figure, String note, String tone, @Nullable String address) {}

  /**
   * A finding, a change or a note, as the page shows it.
   *
   * @param tone a severity or an impact
   */
  public record Notice(String address, String tone, String title, Prose text, String place) {}

  /** A diagnostic. */
  public record Finding(String code, String severity, String message, String place) {}

  /** A difference between the model and the lock. */
  public record LockChange(String impact, String what, String consequence) {}

  static Verdict of(DesignUnderLoad design, Estimate estimate, List<Diagnostic> findings) {
    List<Finding> found = findings.stream().map(Verdict::finding).toList();
    List<LockChange> changes =
        design.plan().lock().changes().stream()
            .map(each -> new LockChange(each.impact().label(), each.what(), each.consequence()))
            .toList();
    List<String> notes = Notes.of(design.model());
    return new Verdict(
        summary(design),
        List.of(
            patterns(design),
            indexes(design),
            findings(findings),
            cost(design, estimate),
            lock(design.plan().lock())),
        found,
        changes,
        notes,
        notices(new Addresses(design), found, changes, notes));
  }

  private static List<Notice> notices(
      Addresses addresses, List<Finding> findings, List<LockChange> changes, List<String> notes) {
    Map<String, Integer> seen = new HashMap<>();
    UnaryOperator<String> numbered = kind -> kind + "/" + seen.merge(kind, 1, Integer::sum);
    List<Notice> notices = new ArrayList<>();
    for (Finding each : findings) {
      String title = each.severity().toLowerCase(Locale.ROOT) + " " + each.code();
      notices.add(
          new Notice(
              numbered.apply("finding/" + each.code()),
              each.severity(),
              title,
              addresses.within(each.message()),
              each.place()));
    }
    for (LockChange each : changes) {
      Prose text = addresses.within(each.what() + " " + each.consequence());
      notices.add(
          new Notice(numbered.apply("change"), each.impact(), "lock: " + each.impact(), text, ""));
    }
    for (String note : notes) {
      notices.add(new Notice(numbered.apply("note"), "plain", "note", addresses.within(note), ""));
    }
    return notices;
  }

  private static String summary(DesignUnderLoad design) {
    int entities = design.model().entities().size();
    int edges = design.model().edges().size();
    return "One DynamoDB table stores "
        + (entities == 1 ? "1 entity" : entities + " entities")
        + (edges == 0 ? "" : " and " + Amounts.counted(edges, "kind") + " of edge")
        + ". "
        + design.plan().indexCount().explanation()
        + sharing(design.layout());
  }

  /** The planner names only the type that needs most indexes. */
  private static String sharing(Layout layout) {
    Map<String, Set<String>> users = new TreeMap<>();
    for (TypeLayout type : layout.types()) {
      type.rows().stream()
          .flatMap(row -> row.indexes().stream())
          .map(keys -> requireNonNull(keys.index()))
          .filter(index -> layout.index(index).kind() == IndexLayout.Kind.GLOBAL)
          .forEach(
              index -> users.computeIfAbsent(index, absent -> new TreeSet<>()).add(type.name()));
    }
    users.values().removeIf(types -> types.size() == 1);
    List<String> types = users.values().stream().flatMap(Set::stream).distinct().sorted().toList();
    return types.isEmpty()
        ? ""
        : " "
            + Questions.some(types, "type")
            + " share "
            + Questions.some(List.copyOf(users.keySet()), "GSI")
            + ".";
  }

  private static Tile patterns(DesignUnderLoad design) {
    long scans =
        design.operations().stream().filter(each -> each.kind() == ApiOperation.Kind.SCAN).count();
    return new Tile(
        "Patterns served",
        Integer.toString(design.plan().accesses().size()),
        scans == 0 ? "all by key, none by scan" : scans + " of them by scan",
        scans == 0 ? "good" : "warn",
        "patterns");
  }

  private static Tile indexes(DesignUnderLoad design) {
    IndexCount count = design.plan().indexCount();
    int local = design.layout().indexes().size() - count.used();
    return new Tile(
        "Global indexes",
        Integer.toString(count.used()),
        (count.isFewest() ? "the fewest possible" : "the lower bound is " + count.lowerBound())
            + (local == 0 ? "" : "; also " + local + " local"),
        count.isAsPlanned() ? "good" : "warn",
        design.layout().indexes().stream()
            .findFirst()
            .map(index -> "index/" + index.name())
            .orElse(null));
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
        findings.isEmpty() ? "good" : errors == 0 ? "warn" : "bad",
        findings.isEmpty() ? null : "finding/" + findings.get(0).code() + "/1");
  }

  private static Tile cost(DesignUnderLoad design, Estimate estimate) {
    String title = "Cost per month";
    if (!estimate.isPriced()) {
      return new Tile(
          title,
          "Unknown",
          "needs rates or counts in " + CostSection.workloadFile(design),
          "plain",
          "cost");
    }
    Double budget = design.workload().budget();
    boolean over = budget != null && estimate.total() > budget;
    boolean rated = estimate.calls().stream().anyMatch(call -> estimate.rate(call) > 0);
    return new Tile(
        title,
        Amounts.dollars(estimate.total()),
        (design.workload().deployment().provisioned() ? "provisioned" : "on demand")
            + (rated ? "" : ", with no rate for any call")
            + (budget == null
                ? ""
                : (over ? ", over" : ", within") + " the budget of " + Amounts.dollars(budget)),
        budget == null ? "plain" : over ? "bad" : "good",
        "cost");
  }

  private static Tile lock(LockUpdate lock) {
    String title = "Lock changes";
    if (lock.changes().isEmpty()) {
      // Also where the lock is new, so that a second build gives the same report.
      return new Tile(title, "0", "no stored row is affected", "good", null);
    }
    String count = Integer.toString(lock.changes().size());
    BiFunction<String, String, Tile> tile =
        (note, tone) -> new Tile(title, count, note, tone, "change/1");
    return switch (lock.changes().get(0).impact()) {
      case SAFE -> tile.apply("safe for stored rows", "good");
      case CAUTION -> tile.apply("allowed, with a caution", "warn");
      case BACKFILL -> tile.apply("stored rows need a backfill", "warn");
      case BREAKING -> tile.apply("stored rows would break", "bad");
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
