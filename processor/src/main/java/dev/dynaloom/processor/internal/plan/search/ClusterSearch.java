package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds slots for collections that are tied together by shared members. It takes the collection
 * with the fewest options next, and from a dead end goes straight back to a collection that had a
 * part in it. Once it has a choice, it looks for cheaper ones by branch and bound.
 */
final class ClusterSearch {
  private static final int STEPS_TO_FIND = 50_000;
  private static final int STEPS_TO_FIND_PER_COLLECTION = 2_000;
  private static final int STEPS_TO_IMPROVE = 50_000;

  private final Cluster cluster;
  private final SlotCosts costs;

  /** The options of each collection that has no slot yet. */
  private final Map<CollectionDraft, List<SlotCosts.Option>> open = new HashMap<>();

  private @Nullable Choice best;
  private int stepLimit;
  private int ownSteps;
  private boolean cutShort;

  /** The slots of a cluster's collections, and the groups of its types. */
  record Choice(
      Map<CollectionDraft, Seat> seats, Map<TypeDraft, TypeSearch.Grouping> groupings, int cost) {
    /** The weight of all the keys. The cost counts only what the seats added. */
    int bill() {
      return groupings.values().stream().mapToInt(TypeSearch.Grouping::cost).sum();
    }
  }

  ClusterSearch(Cluster cluster, SlotCosts costs) {
    this.cluster = cluster;
    this.costs = costs;
    this.stepLimit = STEPS_TO_FIND + STEPS_TO_FIND_PER_COLLECTION * cluster.collections().size();
  }

  /** Returns the cheapest choice, or null if none was found with these indexes. */
  @Nullable Choice run() {
    if (overfullType().isEmpty()) {
      cluster.collections().forEach(collection -> open.put(collection, costs.options(collection)));
      extend(0);
    }
    return best;
  }

  boolean wasCutShort() {
    return cutShort || costs.wasCutShort();
  }

  /** Returns a type that has too few indexes even on its own. */
  Optional<TypeDraft> overfullType() {
    return cluster.drafts().stream().filter(draft -> costs.grouping(draft) == null).findFirst();
  }

  /** Returns the collections whose slots are to blame if this finds nothing. */
  private Set<CollectionDraft> extend(int cost) {
    ownSteps += open.size();
    CollectionDraft next = mostConstrained();
    if (next == null) {
      keep(cost);
      return Set.of();
    }
    List<SlotCosts.Option> options = Objects.requireNonNull(open.remove(next));
    Set<CollectionDraft> blamed = new HashSet<>(cluster.neighbours(next));
    boolean first = true;
    // Unused indexes are all alike, so one is tried in each direction.
    Set<Boolean> triedUnused = new HashSet<>();
    for (SlotCosts.Option option : options) {
      Slot slot = option.seat().slot();
      boolean unused =
          costs.isNew(slot)
              && costs.seats.values().stream().noneMatch(seat -> seat.slot().equals(slot));
      if ((unused && !triedUnused.add(option.seat().backwards()))
          || (best != null && cost + option.added() >= best.cost())) {
        continue;
      }
      // The first descent is free, so that enough indexes always give a plan.
      if (!first && steps() > stepLimit) {
        cutShort = true;
        break;
      }
      first = false;

      Set<CollectionDraft> below = descend(next, option, cost);
      if (best == null && !below.contains(next)) {
        blamed = below;
        break;
      }
      blamed.addAll(below);
    }
    open.put(next, options);
    return blamed;
  }

  private Set<CollectionDraft> descend(
      CollectionDraft collection, SlotCosts.Option option, int cost) {
    costs.seats.put(collection, option.seat());
    Map<CollectionDraft, List<SlotCosts.Option>> before = new HashMap<>();
    for (CollectionDraft neighbour : cluster.neighbours(collection)) {
      open.computeIfPresent(
          neighbour,
          (unused, options) -> {
            before.put(neighbour, options);
            return costs.options(neighbour);
          });
    }
    Set<CollectionDraft> blamed = extend(cost + option.added());
    open.putAll(before);
    costs.seats.remove(collection);
    return blamed;
  }

  private @Nullable CollectionDraft mostConstrained() {
    return cluster.collections().stream()
        .filter(open::containsKey)
        .min(
            Comparator.comparingInt(
                    (CollectionDraft each) -> Objects.requireNonNull(open.get(each)).size())
                .thenComparingInt(each -> -cluster.neighbours(each).size()))
        .orElse(null);
  }

  private int steps() {
    return ownSteps + costs.steps();
  }

  private void keep(int cost) {
    if (best == null) {
      stepLimit = steps() + STEPS_TO_IMPROVE;
    }
    Map<TypeDraft, TypeSearch.Grouping> groupings = new HashMap<>();
    cluster
        .drafts()
        .forEach(draft -> groupings.put(draft, Objects.requireNonNull(costs.grouping(draft))));
    best = new Choice(new LinkedHashMap<>(costs.seats), groupings, cost);
  }
}
