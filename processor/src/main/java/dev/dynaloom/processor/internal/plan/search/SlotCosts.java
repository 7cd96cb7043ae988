package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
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
final class SlotCosts {
  /** The collections that have a slot so far. */
  final Map<CollectionDraft, Slot> slots = new LinkedHashMap<>();

  private final Cluster cluster;
  private final Map<TypeDraft, TypeSearch> searches;
  private final Indexes indexes;
  private final List<Slot> pool;
  private final Map<Question, TypeSearch.Outcome> answers = new HashMap<>();
  private int steps;
  private boolean cutShort;

  /** A slot that a collection could take, and what that would add to the cost. */
  record Option(Slot slot, int added) {}

  /** A type, with the slot of each of its collections or null. */
  private record Question(TypeDraft draft, List<@Nullable Slot> slots) {}

  SlotCosts(
      Cluster cluster, Map<TypeDraft, TypeSearch> searches, Indexes indexes, List<Slot> pool) {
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
  TypeSearch.@Nullable Grouping grouping(TypeDraft draft) {
    List<@Nullable Slot> chosen = new ArrayList<>();
    cluster.collectionsOf(draft).forEach(collection -> chosen.add(slots.get(collection)));
    steps++;
    return answers.computeIfAbsent(new Question(draft, chosen), question -> search(draft)).best();
  }

  /** The slots that leave each member a grouping, the cheapest first. */
  List<Option> options(CollectionDraft collection) {
    Set<Slot> near = new LinkedHashSet<>();
    cluster.neighbours(collection).stream()
        .map(slots::get)
        .filter(Objects::nonNull)
        .forEach(near::add);
    int before = cost(collection).orElseThrow();
    List<Option> options = new ArrayList<>();
    // New indexes that no neighbour has taken are all alike, so the first answers for the rest.
    List<Slot> candidates = candidates(collection, near);
    List<Slot> alike =
        candidates.stream().filter(slot -> isNew(slot) && !near.contains(slot)).toList();
    OptionalInt inAny = alike.isEmpty() ? OptionalInt.empty() : costIn(collection, alike.get(0));
    for (Slot slot : candidates) {
      OptionalInt after = alike.contains(slot) ? inAny : costIn(collection, slot);
      after.ifPresent(cost -> options.add(new Option(slot, cost - before)));
    }
    options.sort(Comparator.comparingInt(Option::added));
    return options;
  }

  /** Whether it is a global index that the table does not have yet. */
  boolean isNew(Slot slot) {
    return slot.kind() == Slot.Kind.GLOBAL && !indexes.exists(slot.name());
  }

  private List<Slot> candidates(CollectionDraft collection, Set<Slot> near) {
    Stream<Slot> others =
        collection.declared.consistent()
            ? Stream.concat(
                near.stream().filter(slot -> slot.kind() == Slot.Kind.LOOKUP),
                Stream.of(new Slot(Slot.Kind.LOOKUP, collection.name())))
            : pool.stream().filter(slot -> slot.kind() == Slot.Kind.GLOBAL);
    return Stream.concat(Stream.of(Slot.TABLE), others).toList();
  }

  private OptionalInt costIn(CollectionDraft collection, Slot slot) {
    boolean nests =
        cluster.neighbours(collection).stream()
            .allMatch(
                other -> !slot.equals(slots.get(other)) || collection.canNestWith(other, slot));
    if (!nests || !collection.couldUse(slot, indexes)) {
      return OptionalInt.empty();
    }
    slots.put(collection, slot);
    OptionalInt cost = cost(collection);
    slots.remove(collection);
    return cost;
  }

  private OptionalInt cost(CollectionDraft collection) {
    int cost = 0;
    for (CollectionDraft.Member member : collection.members) {
      TypeSearch.Grouping grouping = grouping(member.draft());
      if (grouping == null) {
        return OptionalInt.empty();
      }
      cost += grouping.cost();
    }
    return OptionalInt.of(cost);
  }

  private TypeSearch.Outcome search(TypeDraft draft) {
    Map<Need, Slot> decided = new HashMap<>();
    Set<Need> skipped = new HashSet<>();
    for (CollectionDraft collection : cluster.collectionsOf(draft)) {
      Slot slot = slots.get(collection);
      Need need = collection.needOf(draft);
      boolean hasKey =
          slot == null
              ? collection.anchors.values().stream().anyMatch(keys -> keys.containsKey(need))
              : collection.anchorsIn(slot).containsKey(need);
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
