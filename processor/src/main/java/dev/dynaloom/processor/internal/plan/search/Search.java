package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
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
 * Places every need that has no key yet: on the fewest global indexes, then with the fewest writes.
 */
public final class Search {
  private final Indexes indexes;

  /** The indexes that stay whatever the search decides. */
  private final Set<String> inUse;

  private final List<Cluster> clusters;
  private final Map<TypeDraft, TypeSearch> searches = new HashMap<>();
  private final int mostLocal;

  /**
   * What the search found.
   *
   * @param leastExtra how many indexes beyond those in use it has shown to be necessary
   * @param forcedBy the type or collection that showed it
   */
  public record Result(
      Map<CollectionDraft, Slot> slots,
      Map<TypeDraft, Map<Slot, List<Need>>> groups,
      int leastExtra,
      @Nullable String forcedBy,
      boolean forcedByType,
      boolean cutShort) {}

  public Search(Collection<TypeDraft> drafts, List<CollectionDraft> collections, Indexes indexes) {
    this.indexes = indexes;
    this.inUse = new HashSet<>(indexes.permanent());
    drafts.forEach(draft -> draft.served.values().forEach(key -> use(key.index())));
    collections.forEach(each -> each.anchors.keySet().forEach(slot -> use(slot.index())));
    List<CollectionDraft> open =
        collections.stream().filter(collection -> !collection.isServed()).toList();
    clusters = Cluster.of(drafts, open);
    Set<Need> barred = new HashSet<>();
    for (CollectionDraft collection : open) {
      if (!collection.couldUse(Slot.TABLE, indexes)) {
        collection.members.forEach(member -> barred.add(member.need()));
      }
    }
    for (TypeDraft draft : drafts) {
      searches.put(
          draft,
          new TypeSearch(draft, indexes, n -> draft.couldUseTable(n) && !barred.contains(n)));
    }
    mostLocal = drafts.stream().mapToInt(d -> d.occupied.size() + localNeeds(d)).max().orElse(0);
  }

  private void use(@Nullable String index) {
    if (index != null) {
      inUse.add(index);
    }
  }

  public Result run() {
    Map<Cluster, Attempt> attempts = new LinkedHashMap<>();
    int extra = 0;
    int leastExtra = 0;
    String forcedBy = null;
    boolean forcedByType = false;
    for (Cluster cluster : clusters) {
      Attempt attempt = attempt(cluster, extra);
      while (attempt.choice() == null) {
        extra++;
        if (!attempt.search().wasCutShort()) {
          Optional<TypeDraft> type = attempt.search().overfullType();
          leastExtra = extra;
          forcedByType = type.isPresent();
          forcedBy =
              type.map(d -> d.item.typeName()).orElseGet(() -> cluster.collections().get(0).name());
        }
        attempt = attempt(cluster, extra);
      }
      attempts.put(cluster, attempt);
    }
    Map<CollectionDraft, Slot> slots = new LinkedHashMap<>();
    Map<TypeDraft, Map<Slot, List<Need>>> groups = new HashMap<>();
    boolean cutShort = extra > leastExtra;
    for (Map.Entry<Cluster, Attempt> entry : attempts.entrySet()) {
      // A cluster may do with fewer writes on the indexes that later ones made necessary.
      Attempt first = entry.getValue();
      Attempt last = first.extra() == extra ? first : attempt(entry.getKey(), extra);
      ClusterSearch.Choice choice =
          Objects.requireNonNull(last.choice() == null ? first.choice() : last.choice());
      cutShort |= last.search().wasCutShort();
      slots.putAll(choice.slots());
      choice.groupings().forEach((draft, grouping) -> groups.put(draft, grouping.groups()));
    }
    return new Result(slots, groups, leastExtra, forcedBy, forcedByType, cutShort);
  }

  private record Attempt(int extra, ClusterSearch search, ClusterSearch.@Nullable Choice choice) {}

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
