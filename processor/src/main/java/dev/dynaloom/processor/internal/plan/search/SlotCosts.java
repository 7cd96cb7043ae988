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
  final Map<CollectionDraft, Seat> seats = new LinkedHashMap<>();

  private final Cluster cluster;
  private final Map<TypeDraft, TypeSearch> searches;
  private final Indexes indexes;
  private final List<Slot> pool;
  private final Map<Question, TypeSearch.Outcome> answers = new HashMap<>();
  private int steps;
  private boolean cutShort;

  /** A seat that a collection could take, and what that would add to the cost. */
  record Option(Seat seat, int added) {}

  /** A type, with the seat of each of its collections or null. */
  private record Question(TypeDraft draft, List<@Nullable Seat> seats) {}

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
    List<@Nullable Seat> chosen = new ArrayList<>();
    cluster.collectionsOf(draft).forEach(collection -> chosen.add(seats.get(collection)));
    steps++;
    return answers.computeIfAbsent(new Question(draft, chosen), question -> search(draft)).best();
  }

  /** The slots that leave each member a grouping, the cheapest first. */
  List<Option> options(CollectionDraft collection) {
    Set<Slot> near = new LinkedHashSet<>();
    cluster.neighbours(collection).stream()
        .map(seats::get)
        .filter(Objects::nonNull)
        .forEach(seat -> near.add(seat.slot()));
    int before = cost(collection).orElseThrow();
    List<Option> options = new ArrayList<>();
    // New indexes that no neighbour has taken are all alike, so the first answers for the rest.
    List<Slot> candidates = candidates(collection, near);
    List<Slot> alike =
        candidates.stream().filter(slot -> isNew(slot) && !near.contains(slot)).toList();
    boolean mayTurn =
        cluster.neighbours(collection).stream().anyMatch(collection::sharesOnlyParentWith);
    for (boolean backwards : mayTurn ? List.of(false, true) : List.of(false)) {
      OptionalInt inAny =
          alike.isEmpty()
              ? OptionalInt.empty()
              : costIn(collection, new Seat(alike.get(0), backwards));
      for (Slot slot : candidates) {
        Seat seat = new Seat(slot, backwards);
        OptionalInt after = alike.contains(slot) ? inAny : costIn(collection, seat);
        after.ifPresent(cost -> options.add(new Option(seat, cost - before)));
      }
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

  private OptionalInt costIn(CollectionDraft collection, Seat seat) {
    if ((seat.backwards() && !collection.canTurnIn(seat.slot()))
        || !cluster.neighbours(collection).stream()
            .allMatch(other -> fitsBeside(collection, seat, other))
        || !collection.couldUse(seat.slot(), indexes)) {
      return OptionalInt.empty();
    }
    seats.put(collection, seat);
    OptionalInt cost = cost(collection);
    seats.remove(collection);
    return cost;
  }

  private boolean fitsBeside(CollectionDraft collection, Seat seat, CollectionDraft other) {
    Seat theirs = seats.get(other);
    if (theirs == null || !theirs.slot().equals(seat.slot()) || !collection.sharesRowsWith(other)) {
      return true;
    }
    return seat.backwards() == theirs.backwards()
        ? !seat.backwards() && collection.canNestWith(other, seat.slot())
        : collection.sharesOnlyParentWith(other);
  }

  private OptionalInt cost(CollectionDraft collection) {
    int cost = 0;
    for (TypeDraft draft :
        collection.members.stream().map(CollectionDraft.Member::draft).distinct().toList()) {
      TypeSearch.Grouping grouping = grouping(draft);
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
      Seat seat = seats.get(collection);
      for (CollectionDraft.Member member : collection.members) {
        if (!member.draft().equals(draft)) {
          continue;
        }
        Need need = member.need(seat != null && seat.backwards());
        if (member.turns()) {
          // One of its two needs is not wanted, and until there is a seat it is not known which.
          skipped.addAll(List.of(member.need(), member.need(true)));
        }
        boolean hasKey =
            seat == null
                ? collection.anchors.values().stream().anyMatch(keys -> keys.containsKey(need))
                : collection.anchorsIn(seat.slot()).containsKey(need);
        if (hasKey) {
          skipped.add(need);
        } else if (seat != null) {
          decided.put(need, seat.slot());
        }
      }
    }
    TypeSearch.Outcome outcome =
        Objects.requireNonNull(searches.get(draft)).solve(pool, decided, skipped);
    steps += outcome.steps();
    cutShort |= outcome.cutShort();
    return outcome;
  }
}
