package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The alternatives of a table's costly patterns. Each is the changed model, planned against the
 * lock and priced as a build would.
 *
 * @param patterns the dearest first
 * @param untried the names of the costly patterns for which there was no time
 */
public record Choices(List<CostlyPattern> patterns, List<String> untried) {
  private static final double LEAST_DOLLARS = 1;
  private static final double LEAST_SHARE = 0.01;
  private static final int MOST_PATTERNS = 10;

  /** The patterns tried, times the types of the table. */
  private static final int BUILD_WORK = 60;

  private static final int REPORT_WORK = 400;

  /** How long the user will wait. A trial plans the whole table, so larger tables get fewer. */
  public enum Patience {
    /** The report comes with every build. */
    BUILD,
    /** The report was asked for. */
    REPORT;

    /** The most that are tried in a table of so many types. */
    public int patterns(int types) {
      int size = Math.max(1, types);
      return Math.min(
          MOST_PATTERNS, this == BUILD ? BUILD_WORK / size : Math.max(1, REPORT_WORK / size));
    }
  }

  private record Candidate(
      ItemType item, QueryPattern declared, PatternLayout layout, double dollars) {}

  /**
   * Tries the patterns, if the workload has figures.
   *
   * @param findings all that the design has as it is
   */
  public static Choices of(
      DesignUnderLoad design,
      Estimate estimate,
      List<Diagnostic> findings,
      WorkloadFile workload,
      Patience patience) {
    List<Candidate> costly = costly(design, estimate);
    int tried = patience.patterns(design.model().items().size());
    Trial now = new Trial(design, estimate, findings);
    return new Choices(
        costly.stream()
            .limit(tried)
            .map(candidate -> withAlternatives(candidate, now, workload))
            .toList(),
        costly.stream().skip(tried).map(candidate -> candidate.layout().name()).toList());
  }

  private static List<Candidate> costly(DesignUnderLoad design, Estimate estimate) {
    double least = Math.max(LEAST_DOLLARS, LEAST_SHARE * estimate.total());
    PatternBills bills = new PatternBills(design, estimate);
    List<Candidate> all = new ArrayList<>();
    for (ItemType item : design.model().items()) {
      for (QueryPattern declared : item.patterns()) {
        if (!item.isImplied(declared)) {
          PatternLayout layout = design.plan().pattern(item, declared);
          all.add(new Candidate(item, declared, layout, bills.of(item.typeName(), layout)));
        }
      }
    }
    return all.stream()
        .filter(candidate -> candidate.dollars() >= least)
        .sorted(Comparator.comparingDouble(Candidate::dollars).reversed())
        .toList();
  }

  private static CostlyPattern withAlternatives(
      Candidate candidate, Trial now, WorkloadFile workload) {
    List<Alternative> alternatives = new ArrayList<>();
    List<CostlyPattern.RuledOut> ruledOut = new ArrayList<>();
    DesignUnderLoad design = now.design();
    for (Redeclaration change :
        Redeclaration.of(design, now.estimate(), candidate.item(), candidate.declared())) {
      Diagnostics found = new Diagnostics();
      Optional<Trial> then =
          Trial.of(change.appliedTo(design.model()), design.plan().lock().found(), workload, found);
      then.map(trial -> obstacle(change, now, trial))
          .orElseGet(() -> Optional.of(refusal(found)))
          .ifPresentOrElse(
              reason -> ruledOut.add(new CostlyPattern.RuledOut(change.kind(), reason)),
              () -> alternatives.add(priced(change, now, then.orElseThrow())));
    }
    alternatives.sort(Comparator.comparingDouble(Alternative::total));
    return new CostlyPattern(
        candidate.layout().name(),
        candidate.layout().index(),
        candidate.dollars(),
        alternatives,
        ruledOut);
  }

  private static String refusal(Diagnostics found) {
    return "The build would fail with "
        + found.all().stream().filter(Diagnostic::isError).findFirst().orElseThrow().text();
  }

  /** What speaks against a change that would build. */
  private static Optional<String> obstacle(Redeclaration change, Trial now, Trial then) {
    if (change.kind() == Alternative.Kind.LOOKUP_ROW
        && !TradeOffs.readsLookupRows(then.design(), then.pattern(change))) {
      return Optional.of("The table's own keys serve it, and they are strongly consistent.");
    }
    if (then.storesLike(now)) {
      return Optional.of(
          change.kind() == Alternative.Kind.OWN_INDEX
              ? "It is alone in its index already."
              : "It would stay on the keys that it has, so no row would change.");
    }
    return then.changesBeyond(now).stream()
        .filter(each -> each.impact() == LockChange.Impact.BREAKING)
        .findFirst()
        .map(each -> each.what() + " " + each.consequence());
  }

  private static Alternative priced(Redeclaration change, Trial now, Trial then) {
    PatternSource source = new PatternSource(change.item(), change.pattern());
    double total = then.estimate().settledTotal();
    return new Alternative(
        change.kind(),
        source.annotation(),
        change.kind() == Alternative.Kind.NARROWER_RETURNS ? source.declaration() : null,
        total,
        total - now.estimate().settledTotal(),
        then.estimate().total(),
        backfill(change, now, then),
        new TradeOffs(change, now, then).sentences());
  }

  private static @Nullable BackfillPrice backfill(Redeclaration change, Trial now, Trial then) {
    if (!then.needsBackfillBeyond(now)) {
      return null;
    }
    Outline before = now.outline();
    return BackfillPrice.of(
        then.design(),
        then.estimate(),
        Set.of(change.item().typeName()),
        then.outline().globalIndexesBeyond(before),
        before.kindsWith(now.design().layout().aggregates().stream().map(AggregateLayout::name)));
  }
}
