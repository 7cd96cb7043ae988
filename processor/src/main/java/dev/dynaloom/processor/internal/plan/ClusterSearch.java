package dev.dynaloom.processor.internal.plan;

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
  private final Prospects prospects;

  /** The options of each collection that has no slot yet. */
  private final Map<Gathering, List<Prospects.Option>> open = new HashMap<>();

  private @Nullable Choice best;
  private int stepLimit;
  private int ownSteps;
  private boolean cutShort;

  /** The slots of a cluster's collections, and the groups of its types. */
  record Choice(Map<Gathering, Slot> slots, Map<Draft, TypeSearch.Grouping> groupings, int cost) {}

  ClusterSearch(Cluster cluster, Prospects prospects) {
    this.cluster = cluster;
    this.prospects = prospects;
    this.stepLimit = STEPS_TO_FIND + STEPS_TO_FIND_PER_COLLECTION * cluster.gatherings().size();
  }

  /** Returns the cheapest choice, or null if none was found with these indexes. */
  @Nullable Choice run() {
    if (overfullType().isEmpty()) {
      cluster.gatherings().forEach(gathering -> open.put(gathering, prospects.options(gathering)));
      extend(0);
    }
    return best;
  }

  boolean wasCutShort() {
    return cutShort || prospects.wasCutShort();
  }

  /** Returns a type that has too few indexes even on its own. */
  Optional<Draft> overfullType() {
    return cluster.drafts().stream().filter(draft -> prospects.grouping(draft) == null).findFirst();
  }

  /** Returns the collections whose slots are to blame if this finds nothing. */
  private Set<Gathering> extend(int cost) {
    ownSteps += open.size();
    Gathering next = mostConstrained();
    if (next == null) {
      keep(cost);
      return Set.of();
    }
    List<Prospects.Option> options = Objects.requireNonNull(open.remove(next));
    Set<Gathering> blamed = new HashSet<>(cluster.neighbours(next));
    boolean first = true;
    boolean triedUnused = false;
    for (Prospects.Option option : options) {
      boolean unused =
          prospects.isNew(option.slot()) && !prospects.slots.containsValue(option.slot());
      if ((unused && triedUnused) || (best != null && cost + option.added() >= best.cost())) {
        continue;
      }
      // The first descent is free, so that enough indexes always give a plan.
      if (!first && steps() > stepLimit) {
        cutShort = true;
        break;
      }
      first = false;
      triedUnused |= unused;
      Set<Gathering> below = descend(next, option, cost);
      if (best == null && !below.contains(next)) {
        blamed = below;
        break;
      }
      blamed.addAll(below);
    }
    open.put(next, options);
    return blamed;
  }

  private Set<Gathering> descend(Gathering gathering, Prospects.Option option, int cost) {
    prospects.slots.put(gathering, option.slot());
    Map<Gathering, List<Prospects.Option>> before = new HashMap<>();
    for (Gathering neighbour : cluster.neighbours(gathering)) {
      open.computeIfPresent(
          neighbour,
          (unused, options) -> {
            before.put(neighbour, options);
            return prospects.options(neighbour);
          });
    }
    Set<Gathering> blamed = extend(cost + option.added());
    open.putAll(before);
    prospects.slots.remove(gathering);
    return blamed;
  }

  private @Nullable Gathering mostConstrained() {
    return cluster.gatherings().stream()
        .filter(open::containsKey)
        .min(
            Comparator.comparingInt(
                    (Gathering each) -> Objects.requireNonNull(open.get(each)).size())
                .thenComparingInt(each -> -cluster.neighbours(each).size()))
        .orElse(null);
  }

  private int steps() {
    return ownSteps + prospects.steps();
  }

  private void keep(int cost) {
    if (best == null) {
      stepLimit = steps() + STEPS_TO_IMPROVE;
    }
    Map<Draft, TypeSearch.Grouping> groupings = new HashMap<>();
    cluster
        .drafts()
        .forEach(draft -> groupings.put(draft, Objects.requireNonNull(prospects.grouping(draft))));
    best = new Choice(new LinkedHashMap<>(prospects.slots), groupings, cost);
  }
}
