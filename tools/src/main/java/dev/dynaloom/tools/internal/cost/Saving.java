package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Patterns that return a few fields from rows that hold more, and would cost less with {@code
 * ownIndex}.
 *
 * @param index where they are now; null for the table
 * @param dollars a month; null if the workload has no figures
 */
public record Saving(List<String> patterns, @Nullable String index, @Nullable Double dollars) {
  /** Each trial plans the table again, so only the dearest keys get one. */
  private static final int MOST_KEYS = 10;

  private static final double LEAST_DOLLARS = 1;

  /** The largest first. Each is worked out on its own, so they need not add up. */
  public static List<Saving> all(DesignUnderLoad design, Estimate estimate) {
    Collection<List<PatternLayout>> byKey =
        design.model().items().stream()
            .flatMap(
                item ->
                    item.patterns().stream()
                        .filter(Saving::couldOwnIndex)
                        .map(pattern -> design.plan().pattern(item, pattern)))
            .filter(pattern -> readsMoreThanItReturns(design.layout(), pattern))
            .collect(
                Collectors.groupingBy(
                    pattern -> Arrays.asList(pattern.kinds(), pattern.index(), pattern.partition()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    if (!estimate.isPriced()) {
      // Leaving the table adds a write, so only figures can tell whether that pays.
      return byKey.stream()
          .filter(group -> group.get(0).index() != null)
          .map(group -> new Saving(names(group), group.get(0).index(), null))
          .toList();
    }
    // A saving comes once the old keys are gone, so those of earlier changes are left out too.
    double settled = estimate.settledTotal();
    Comparator<Saving> byDollars =
        Comparator.comparingDouble(saving -> requireNonNull(saving.dollars()));
    return byKey.stream()
        .sorted(Comparator.comparingDouble(group -> -weight(design, estimate, group)))
        .limit(MOST_KEYS)
        .flatMap(
            group ->
                moves(group)
                    .flatMap(moved -> trial(design, settled, moved).stream())
                    .max(byDollars)
                    .stream())
        .sorted(byDollars.reversed())
        .toList();
  }

  private static boolean couldOwnIndex(QueryPattern pattern) {
    return pattern.returns() != null
        && pattern.index() == null
        && !(pattern.ownIndex() || pattern.scan() || pattern.local() || pattern.consistent());
  }

  private static boolean readsMoreThanItReturns(Layout layout, PatternLayout pattern) {
    TypeLayout type = layout.ownerOf(pattern.kinds().get(0));
    return type.row(pattern.kinds().get(0)).only().isEmpty()
        && type.attributes().stream()
            .anyMatch(
                name ->
                    !pattern.projection().contains(name)
                        && Capacity.projects(layout, layout.index(pattern.index()), name));
  }

  /** What the calls of these patterns, and the writes of their type, cost now. */
  private static double weight(
      DesignUnderLoad design, Estimate estimate, List<PatternLayout> group) {
    String type = design.layout().ownerOf(group.get(0).kinds().get(0)).name();
    return estimate.calls().stream()
        .filter(
            call ->
                call.operation().kind().isRead()
                    ? names(group).contains(call.operation().name())
                    : call.operation().type().equals(type))
        .mapToDouble(estimate::onDemand)
        .sum();
  }

  /** Each alone, and all together: a wide entry goes only with the last pattern that reads it. */
  private static Stream<List<PatternLayout>> moves(List<PatternLayout> group) {
    return Stream.concat(group.stream().map(List::of), Stream.of(group)).distinct();
  }

  private static Optional<Saving> trial(
      DesignUnderLoad design, double settled, List<PatternLayout> moved) {
    return Planner.withOwnIndexes(design.model(), design.plan(), Set.copyOf(names(moved)))
        .map(plan -> settled - new Estimate(design.withPlan(plan)).total())
        .filter(dollars -> dollars >= LEAST_DOLLARS)
        .map(dollars -> new Saving(names(moved), moved.get(0).index(), dollars));
  }

  private static List<String> names(List<PatternLayout> patterns) {
    return patterns.stream().map(PatternLayout::name).toList();
  }
}
