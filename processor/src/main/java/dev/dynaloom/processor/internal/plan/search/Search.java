package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.Collection;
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
 * Places every need that has no key yet: with the lowest bill that the quota of indexes allows,
 * then on the fewest. A second search packs them as tightly as it can, which gives the lower bound,
 * and the plan if the first has too little room.
 */
public final class Search {
  private final Collection<TypeDraft> drafts;
  private final List<CollectionDraft> open;
  private final Indexes indexes;

  /** The indexes that stay whatever the search decides. */
  private final Set<String> inUse;

  /**
   * How many indexes no plan can do without, beyond those in use and those that patterns own.
   *
   * @param forcedBy the type or collection that shows it
   */
  public record Bound(int extra, @Nullable String forcedBy, boolean forcedByType) {}

  /**
   * What the search found.
   *
   * @param backwards the collections whose members lie before their parent
   * @param indexes the number of global indexes in this plan
   */
  public record Result(
      Map<CollectionDraft, Slot> slots,
      List<CollectionDraft> backwards,
      Map<TypeDraft, Map<Slot, List<Need>>> groups,
      int indexes,
      Bound bound,
      boolean cutShort) {}

  public Search(Collection<TypeDraft> drafts, List<CollectionDraft> collections, Indexes indexes) {
    this.drafts = drafts;
    this.indexes = indexes;
    this.inUse = new HashSet<>(indexes.permanent());
    drafts.forEach(draft -> draft.served.values().forEach(key -> use(key.index())));
    collections.forEach(each -> each.anchors.keySet().forEach(slot -> use(slot.index())));
    this.open = collections.stream().filter(collection -> !collection.isServed()).toList();
  }

  private void use(@Nullable String index) {
    if (index != null) {
      inUse.add(index);
    }
  }

  /** The indexes of leaving keys count against the quota, but draw no new keys unless they must. */
  public Result run() {
    Set<String> leaving = new HashSet<>();
    drafts.forEach(
        draft ->
            draft.idleKeys().stream()
                .map(Key::index)
                .filter(Objects::nonNull)
                .forEach(leaving::add));
    Result result = search();
    inUse.addAll(leaving);
    boolean fits =
        ApartIndexes.globals(indexes, inUse, result.groups()).size() <= Indexes.MAX_GLOBAL;
    return fits || leaving.isEmpty() ? result : search();
  }

  private Result search() {
    PoolSearch.Found tight =
        new PoolSearch(drafts, open, indexes, inUse, Apartness.OWN).fewestIndexes();
    Result fewest = result(tight, tight).orElseThrow();
    if (fewest.indexes() > Indexes.MAX_GLOBAL) {
      return fewest;
    }
    PoolSearch narrow = new PoolSearch(drafts, open, indexes, inUse, Apartness.NARROW);
    PoolSearch.Found cheap;
    if (!tight.cutShort()) {
      cheap = narrow.fewestWrites(Indexes.MAX_GLOBAL - fewest.indexes() + tight.bound().extra());
    } else {
      // More room would only make a search longer that has run out of steps already.
      boolean anyNarrow =
          drafts.stream().flatMap(draft -> draft.unserved().stream()).anyMatch(Need::isNarrow);
      cheap = anyNarrow ? narrow.fewestIndexes() : tight;
    }
    return result(cheap, tight)
        .filter(cheapest -> cheapest.indexes() <= Indexes.MAX_GLOBAL)
        .orElse(fewest);
  }

  /** Returns nothing if the keys that were kept apart find no index. */
  private Optional<Result> result(PoolSearch.Found found, PoolSearch.Found tight) {
    Map<CollectionDraft, Seat> seats = new LinkedHashMap<>();
    Map<TypeDraft, Map<Slot, List<Need>>> groups = new HashMap<>();
    for (ClusterSearch.Choice choice : found.choices()) {
      seats.putAll(choice.seats());
      choice
          .groupings()
          .forEach((draft, grouping) -> groups.put(draft, new LinkedHashMap<>(grouping.groups())));
    }
    if (!new ApartIndexes(indexes, inUse, groups).assign()) {
      return Optional.empty();
    }
    Map<CollectionDraft, Slot> slots = new LinkedHashMap<>();
    seats.forEach((collection, seat) -> slots.put(collection, seat.slot()));
    List<CollectionDraft> backwards =
        seats.keySet().stream().filter(collection -> mustTurn(collection, seats)).toList();
    int count = ApartIndexes.globals(indexes, inUse, groups).size();
    return Optional.of(
        new Result(
            slots, backwards, groups, count, tight.bound(), found.cutShort() || tight.cutShort()));
  }

  /** One that was turned to make way for another, which then went elsewhere, need not be. */
  private static boolean mustTurn(CollectionDraft collection, Map<CollectionDraft, Seat> seats) {
    Seat seat = Objects.requireNonNull(seats.get(collection));
    return seat.backwards()
        && (collection.members.stream().anyMatch(CollectionDraft.Member::turns)
            || seats.entrySet().stream()
                .anyMatch(
                    other ->
                        other.getValue().equals(new Seat(seat.slot(), false))
                            && collection.sharesRowsWith(other.getKey())));
  }
}
