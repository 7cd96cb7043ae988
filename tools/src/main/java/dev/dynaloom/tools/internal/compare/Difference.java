package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Surcharge;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a table differs from the base branch's. Money is in dollars a month, under the billing mode
 * that this branch's workload chooses.
 *
 * @param before null if the base has no figures, like {@code after} for this branch
 * @param finished what {@code after} becomes once the old forms are gone; null if there are none,
 *     or no figures
 * @param costs those that differ by a cent or more, the largest difference first
 * @param backfill null if no migration is needed
 */
public record Difference(
    boolean newTable,
    List<RemovedTable> removedTables,
    List<Moved> patterns,
    List<String> addedIndexes,
    List<String> removedIndexes,
    @Nullable Double before,
    @Nullable Double after,
    @Nullable Double finished,
    List<Cost> costs,
    @Nullable BackfillPrice backfill,
    StoredChange stored) {
  private static final double HALF_A_CENT = 0.005;

  /**
   * A table of the module that only the base branch has.
   *
   * @param dollars null if it has no figures
   */
  public record RemovedTable(String table, @Nullable Double dollars) {}

  /**
   * A pattern that is added, removed or in another place. A place is an index, or {@link
   * Lock#TABLE}.
   *
   * @param before null if it is added
   * @param after null if it is removed
   */
  public record Moved(String name, @Nullable String before, @Nullable String after) {}

  /**
   * An operation's cost, or that of storage.
   *
   * @param otherRate whether the two workloads give it different rates
   */
  public record Cost(String name, double before, double after, boolean otherRate) {}

  /** Returns null if the base branch's reports say nothing of this table. */
  public static @Nullable Difference of(
      BaseBranch branch, DesignUnderLoad design, Estimate estimate, @Nullable Surcharge surcharge) {
    if (!branch.covers(design.model().name())) {
      return null;
    }
    BaseReport base = branch.reports().get(design.model().name());
    Outline was = base == null ? Outline.NONE : base.outline();
    Outline is = Outline.of(design, estimate);
    StoredChange stored = base == null ? StoredChange.NONE : StoredChange.of(base, is, design);
    Workload.Deployment billing = design.workload().deployment();
    Double meanwhile = surcharge == null ? null : surcharge.dollars();
    return new Difference(
        base == null,
        branch.removed().stream()
            .map(gone -> new RemovedTable(gone.table(), total(gone.outline(), billing)))
            .toList(),
        patterns(was, is),
        indexesBeyond(is, was),
        indexesBeyond(was, is),
        total(was, billing),
        total(is, billing),
        meanwhile == null ? null : estimate.total() - meanwhile,
        was.total() == null || is.total() == null ? List.of() : costs(was, is, billing),
        base == null
            ? null
            : BackfillPrice.of(
                design,
                estimate,
                stored.revised(),
                is.globalIndexesBeyond(was),
                was.kindsWith(aggregatesOf(base, design))),
        stored);
  }

  /** Without its lock a new aggregate cannot be told, so the base is taken to have them all. */
  private static Stream<String> aggregatesOf(BaseReport base, DesignUnderLoad design) {
    Lock lock = base.lock();
    return lock == null
        ? design.layout().aggregates().stream().map(AggregateLayout::name)
        : lock.types().values().stream().flatMap(type -> type.aggregates().keySet().stream());
  }

  private static @Nullable Double total(Outline outline, Workload.Deployment billing) {
    return outline.total() == null ? null : outline.total().under(billing);
  }

  private static List<Moved> patterns(Outline was, Outline is) {
    return union(was.patterns(), is.patterns())
        .map(name -> new Moved(name, was.patterns().get(name), is.patterns().get(name)))
        .filter(moved -> !Objects.equals(moved.before(), moved.after()))
        .toList();
  }

  private static List<String> indexesBeyond(Outline one, Outline other) {
    return one.indexes().keySet().stream()
        .filter(name -> !other.indexes().containsKey(name))
        .toList();
  }

  private static List<Cost> costs(Outline was, Outline is, Workload.Deployment billing) {
    Outline.Monthly idle = new Outline.Monthly(0, 0, 0);
    Stream<Cost> calls =
        union(was.calls(), is.calls())
            .map(
                name -> {
                  Outline.Monthly before = was.calls().getOrDefault(name, idle);
                  Outline.Monthly after = is.calls().getOrDefault(name, idle);
                  return new Cost(
                      name,
                      before.under(billing),
                      after.under(billing),
                      before.rate() != after.rate());
                });
    ToDoubleFunction<Cost> size = cost -> Math.abs(cost.after() - cost.before());
    return Stream.concat(calls, Stream.of(new Cost("Storage", was.storage(), is.storage(), false)))
        .filter(cost -> size.applyAsDouble(cost) >= HALF_A_CENT)
        .sorted(Comparator.comparingDouble(size).reversed())
        .toList();
  }

  private static Stream<String> union(Map<String, ?> one, Map<String, ?> other) {
    return Stream.concat(one.keySet().stream(), other.keySet().stream()).distinct().sorted();
  }
}
