package dev.dynaloom.processor.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds slots for collections that are tied together by shared members. Once they have theirs, each
 * type is on its own; until then, what a type would cost if it could choose is the bound.
 */
final class ClusterSearch {
  private static final int STEPS_PER_COLLECTION = 2_000;
  private static final int BASE_STEPS = 20_000;

  private final Cluster cluster;
  private final Map<Draft, TypeSearch> searches;
  private final Indexes indexes;
  private final List<Slot> pool;
  private final Map<Gathering, Slot> slots = new LinkedHashMap<>();
  private final Map<Draft, TypeSearch.Grouping> groupings = new HashMap<>();
  private final Map<Question, TypeSearch.Outcome> answers = new HashMap<>();
  private @Nullable Choice best;
  private int steps;
  private boolean cutShort;

  /** The slots of a cluster's collections, and the groups of its types. */
  record Choice(Map<Gathering, Slot> slots, Map<Draft, TypeSearch.Grouping> groupings, int cost) {}

  private record Question(Draft draft, Map<Need, Slot> decided, Set<Need> skipped) {}

  private record Option(Slot slot, Map<Draft, TypeSearch.Grouping> groupings, int cost) {}

  ClusterSearch(
      Cluster cluster, Map<Draft, TypeSearch> searches, Indexes indexes, List<Slot> pool) {
    this.cluster = cluster;
    this.searches = searches;
    this.indexes = indexes;
    this.pool = pool;
  }

  /** Returns the cheapest choice, or null if none was found with these indexes. */
  @Nullable Choice run() {
    int cost = 0;
    for (Draft draft : cluster.drafts()) {
      TypeSearch.Grouping grouping = solve(draft);
      if (grouping == null) {
        return null;
      }
      groupings.put(draft, grouping);
      cost += grouping.cost();
    }
    extend(cost);
    return best;
  }

  boolean wasCutShort() {
    return cutShort;
  }

  /** Returns a type that has too few indexes even on its own, if the run failed on one. */
  Optional<Draft> overfullType() {
    return cluster.drafts().stream().filter(draft -> !groupings.containsKey(draft)).findFirst();
  }

  private void extend(int cost) {
    if (slots.size() == cluster.gatherings().size()) {
      best = new Choice(new LinkedHashMap<>(slots), new HashMap<>(groupings), cost);
      return;
    }
    Gathering next = cluster.gatherings().get(slots.size());
    boolean first = true;
    for (Option option : options(next, cost)) {
      if (best != null && option.cost() >= best.cost()) {
        return;
      }
      // The first descent is free, so that enough indexes always give a plan.
      if (!first && steps > BASE_STEPS + STEPS_PER_COLLECTION * cluster.gatherings().size()) {
        cutShort = true;
        return;
      }
      first = false;
      Map<Draft, TypeSearch.Grouping> before = new HashMap<>();
      option
          .groupings()
          .forEach(
              (draft, g) -> before.put(draft, Objects.requireNonNull(groupings.put(draft, g))));
      slots.put(next, option.slot());
      extend(option.cost());
      slots.remove(next);
      groupings.putAll(before);
    }
  }

  /** The slots that leave each member a grouping, the cheapest first. */
  private List<Option> options(Gathering gathering, int cost) {
    List<Option> options = new ArrayList<>();
    for (Slot slot : candidates(gathering)) {
      if (gathering.couldUse(slot, indexes) && nestsIn(gathering, slot)) {
        slots.put(gathering, slot);
        evaluate(gathering, slot, cost).ifPresent(options::add);
        slots.remove(gathering);
      }
    }
    options.sort(Comparator.comparingInt(Option::cost));
    return options;
  }

  private Optional<Option> evaluate(Gathering gathering, Slot slot, int cost) {
    Map<Draft, TypeSearch.Grouping> changed = new HashMap<>();
    int total = cost;
    for (Gathering.Member member : gathering.members) {
      TypeSearch.Grouping grouping = solve(member.draft());
      if (grouping == null) {
        return Optional.empty();
      }
      changed.put(member.draft(), grouping);
      total += grouping.cost() - Objects.requireNonNull(groupings.get(member.draft())).cost();
    }
    return Optional.of(new Option(slot, changed, total));
  }

  private Set<Slot> candidates(Gathering gathering) {
    Set<Slot> candidates = new LinkedHashSet<>(List.of(Slot.TABLE));
    if (gathering.collection.consistent()) {
      neighbours(gathering)
          .map(slots::get)
          .filter(slot -> slot != null && slot.kind() == Slot.Kind.LOOKUP)
          .forEach(candidates::add);
      candidates.add(new Slot(Slot.Kind.LOOKUP, gathering.name()));
      return candidates;
    }
    for (Slot slot : pool) {
      if (slot.kind() == Slot.Kind.GLOBAL) {
        candidates.add(slot);
        // New indexes that no collection has taken yet are all alike.
        if (!indexes.exists(slot.name()) && !slots.containsValue(slot)) {
          break;
        }
      }
    }
    return candidates;
  }

  private boolean nestsIn(Gathering gathering, Slot slot) {
    return neighbours(gathering)
        .allMatch(other -> !slot.equals(slots.get(other)) || gathering.canNestWith(other, slot));
  }

  private Stream<Gathering> neighbours(Gathering gathering) {
    return gathering.members.stream().flatMap(m -> cluster.gatheringsOf(m.draft()).stream());
  }

  private TypeSearch.@Nullable Grouping solve(Draft draft) {
    Map<Need, Slot> decided = new HashMap<>();
    Set<Need> skipped = new HashSet<>();
    for (Gathering gathering : cluster.gatheringsOf(draft)) {
      Slot slot = slots.get(gathering);
      for (Gathering.Member member : gathering.members) {
        Need need = member.need();
        if (!member.draft().equals(draft)) {
          continue;
        }
        boolean hasKey =
            slot == null
                ? gathering.anchors.values().stream().anyMatch(keys -> keys.containsKey(need))
                : gathering.anchorsIn(slot).containsKey(need);
        if (hasKey) {
          skipped.add(need);
        } else if (slot != null) {
          decided.put(need, slot);
        }
      }
    }
    steps++;
    return answers.computeIfAbsent(new Question(draft, decided, skipped), this::answer).best();
  }

  private TypeSearch.Outcome answer(Question question) {
    TypeSearch.Outcome outcome =
        Objects.requireNonNull(searches.get(question.draft()))
            .solve(pool, question.decided(), question.skipped());
    steps += outcome.steps();
    cutShort |= outcome.cutShort();
    return outcome;
  }
}
