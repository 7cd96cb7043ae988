package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Searches every cluster with more and more global indexes, until they are enough. */
final class PoolSearch {
  private final Indexes indexes;
  private final Set<String> inUse;
  private final List<Cluster> clusters;
  private final Map<TypeDraft, TypeSearch> searches = new HashMap<>();
  private final int mostLocal;

  /**
   * A choice for each cluster.
   *
   * @param bound true of all plans only if any choice was taken to be good enough
   */
  record Found(List<ClusterSearch.Choice> choices, Search.Bound bound, boolean cutShort) {}

  private record Attempt(int extra, ClusterSearch search, ClusterSearch.@Nullable Choice choice) {}

  PoolSearch(
      Collection<TypeDraft> drafts,
      List<CollectionDraft> open,
      Indexes indexes,
      Set<String> inUse,
      Apartness apartness) {
    this.indexes = indexes;
    this.inUse = inUse;
    clusters = Cluster.of(drafts, open);
    Set<Need> barred = new HashSet<>();
    Map<TypeDraft, List<Need>> needs = new HashMap<>();
    drafts.forEach(draft -> needs.put(draft, new ArrayList<>(draft.unserved())));
    for (CollectionDraft collection : open) {
      if (!collection.couldUse(Slot.TABLE, indexes)) {
        collection.members.forEach(member -> barred.add(member.need()));
      }
      collection.members.stream()
          .filter(CollectionDraft.Member::turns)
          .forEach(
              member -> Objects.requireNonNull(needs.get(member.draft())).add(member.need(true)));
    }
    needs.forEach(
        (draft, own) ->
            searches.put(
                draft,
                new TypeSearch(
                    draft,
                    own,
                    indexes,
                    apartness,
                    n ->
                        draft.couldUseTable(n)
                            && !indexes.givesOwnIndex(n)
                            && !barred.contains(n))));
    mostLocal = drafts.stream().mapToInt(d -> d.occupied.size() + localNeeds(d)).max().orElse(0);
  }

  /** The fewest indexes, and on those the fewest writes. */
  Found fewestIndexes() {
    return run(cluster -> Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** The fewest writes that {@code room} more indexes allow, on as few of them as possible. */
  Found fewestWrites(int room) {
    return run(
        cluster -> {
          Attempt roomy = attempt(cluster, room);
          return roomy.choice() == null || roomy.search().wasCutShort()
              ? Integer.MAX_VALUE
              : roomy.choice().bill();
        },
        room);
  }

  /** Gives each cluster indexes until it meets its target, or has {@code room} and any choice. */
  private Found run(ToIntFunction<Cluster> targets, int room) {
    Map<Cluster, Attempt> attempts = new LinkedHashMap<>();
    int extra = 0;
    Search.Bound bound = new Search.Bound(0, null, false);
    for (Cluster cluster : clusters) {
      int target = targets.applyAsInt(cluster);
      Attempt attempt = attempt(cluster, extra);
      while (attempt.choice() == null || (attempt.choice().bill() > target && extra < room)) {
        extra++;
        if (!attempt.search().wasCutShort()) {
          Optional<String> type = attempt.search().overfullType().map(d -> d.item.typeName());
          Optional<String> collection =
              cluster.collections().stream().map(CollectionDraft::name).findFirst();
          bound = new Search.Bound(extra, type.or(() -> collection).orElse(null), type.isPresent());
        }
        attempt = attempt(cluster, extra);
      }
      attempts.put(cluster, attempt);
    }
    List<ClusterSearch.Choice> choices = new ArrayList<>();
    boolean cutShort = extra > bound.extra();
    for (Map.Entry<Cluster, Attempt> entry : attempts.entrySet()) {
      // A cluster may do with fewer writes on the indexes that later ones made necessary.
      Attempt first = entry.getValue();
      Attempt last = first.extra() == extra ? first : attempt(entry.getKey(), extra);
      choices.add(Objects.requireNonNull(last.choice() == null ? first.choice() : last.choice()));
      cutShort |= last.search().wasCutShort();
    }
    return new Found(choices, bound, cutShort);
  }

  private Attempt attempt(Cluster cluster, int extra) {
    List<Slot> pool = indexes.pool(Slot.Kind.GLOBAL, inUse, extra);
    pool.addAll(indexes.pool(Slot.Kind.LOCAL, inUse, mostLocal));
    ClusterSearch search =
        new ClusterSearch(cluster, new SlotCosts(cluster, searches, indexes, pool));
    return new Attempt(extra, search, search.run());
  }

  private static int localNeeds(TypeDraft draft) {
    return (int) draft.unserved().stream().filter(n -> n.fallback() == Slot.Kind.LOCAL).count();
  }
}
