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
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the choice of slots for some collections leaves to their members. A collection that has no
 * slot yet counts as if each member could choose its own, so a cost here is a lower bound.
 */
final class Prospects {
  /** The collections that have a slot so far. */
  final Map<Gathering, Slot> slots = new LinkedHashMap<>();

  private final Cluster cluster;
  private final Map<Draft, TypeSearch> searches;
  private final Indexes indexes;
  private final List<Slot> pool;
  private final Map<Question, TypeSearch.Outcome> answers = new HashMap<>();
  private int steps;
  private boolean cutShort;

  /** A slot that a collection could take, and what that would add to the cost. */
  record Option(Slot slot, int added) {}

  /** A type, with the slot of each of its collections or null. */
  private record Question(Draft draft, List<@Nullable Slot> slots) {}

  Prospects(Cluster cluster, Map<Draft, TypeSearch> searches, Indexes indexes, List<Slot> pool) {
    this.cluster = cluster;
    this.searches = searches;
    this.indexes = indexes;
    this.pool = pool;
  }

  int steps() {
    return steps;
  }

  boolean wasCutShort() {
    return cutShort;
  }

  /** The type's cheapest grouping, or null if it has too few indexes. */
  TypeSearch.@Nullable Grouping grouping(Draft draft) {
    List<@Nullable Slot> chosen = new ArrayList<>();
    cluster.gatheringsOf(draft).forEach(gathering -> chosen.add(slots.get(gathering)));
    steps++;
    return answers.computeIfAbsent(new Question(draft, chosen), question -> search(draft)).best();
  }

  /** The slots that leave each member a grouping, the cheapest first. */
  List<Option> options(Gathering gathering) {
    Set<Slot> near = new LinkedHashSet<>();
    cluster.neighbours(gathering).stream()
        .map(slots::get)
        .filter(Objects::nonNull)
        .forEach(near::add);
    int before = cost(gathering).orElseThrow();
    List<Option> options = new ArrayList<>();
    // New indexes that no neighbour has taken are all alike, so the first answers for the rest.
    List<Slot> candidates = candidates(gathering, near);
    List<Slot> alike =
        candidates.stream().filter(slot -> isNew(slot) && !near.contains(slot)).toList();
    OptionalInt inAny = alike.isEmpty() ? OptionalInt.empty() : costIn(gathering, alike.get(0));
    for (Slot slot : candidates) {
      OptionalInt after = alike.contains(slot) ? inAny : costIn(gathering, slot);
      after.ifPresent(cost -> options.add(new Option(slot, cost - before)));
    }
    options.sort(Comparator.comparingInt(Option::added));
    return options;
  }

  /** Whether it is a global index that the table does not have yet. */
  boolean isNew(Slot slot) {
    return slot.kind() == Slot.Kind.GLOBAL && !indexes.exists(slot.name());
  }

  private List<Slot> candidates(Gathering gathering, Set<Slot> near) {
    Stream<Slot> others =
        gathering.collection.consistent()
            ? Stream.concat(
                near.stream().filter(slot -> slot.kind() == Slot.Kind.LOOKUP),
                Stream.of(new Slot(Slot.Kind.LOOKUP, gathering.name())))
            : pool.stream().filter(slot -> slot.kind() == Slot.Kind.GLOBAL);
    return Stream.concat(Stream.of(Slot.TABLE), others).toList();
  }

  private OptionalInt costIn(Gathering gathering, Slot slot) {
    boolean nests =
        cluster.neighbours(gathering).stream()
            .allMatch(
                other -> !slot.equals(slots.get(other)) || gathering.canNestWith(other, slot));
    if (!nests || !gathering.couldUse(slot, indexes)) {
      return OptionalInt.empty();
    }
    slots.put(gathering, slot);
    OptionalInt cost = cost(gathering);
    slots.remove(gathering);
    return cost;
  }

  private OptionalInt cost(Gathering gathering) {
    int cost = 0;
    for (Gathering.Member member : gathering.members) {
      TypeSearch.Grouping grouping = grouping(member.draft());
      if (grouping == null) {
        return OptionalInt.empty();
      }
      cost += grouping.cost();
    }
    return OptionalInt.of(cost);
  }

  private TypeSearch.Outcome search(Draft draft) {
    Map<Need, Slot> decided = new HashMap<>();
    Set<Need> skipped = new HashSet<>();
    for (Gathering gathering : cluster.gatheringsOf(draft)) {
      Slot slot = slots.get(gathering);
      Need need = gathering.needOf(draft);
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
    TypeSearch.Outcome outcome =
        Objects.requireNonNull(searches.get(draft)).solve(pool, decided, skipped);
    steps += outcome.steps();
    cutShort |= outcome.cutShort();
    return outcome;
  }
}
