package dev.dynaloom.processor.internal.plan;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Places every need that has no key yet: on the fewest global indexes, then with the fewest writes.
 */
final class Search {
  private final Indexes indexes;
  private final Set<String> inUse;
  private final List<Cluster> clusters;
  private final Map<Draft, TypeSearch> searches = new HashMap<>();
  private final int mostLocal;

  /**
   * What the search found.
   *
   * @param leastExtra how many indexes beyond those in use it has shown to be necessary
   * @param forcedBy the type or collection that showed it
   */
  record Result(
      Map<Gathering, Slot> slots,
      Map<Draft, Map<Slot, List<Need>>> groups,
      int leastExtra,
      @Nullable String forcedBy,
      boolean forcedByType,
      boolean cutShort) {}

  /** Prepares a search beside the indexes {@code inUse}, which the table has in any case. */
  Search(Collection<Draft> drafts, List<Gathering> gatherings, Indexes indexes, Set<String> inUse) {
    this.indexes = indexes;
    this.inUse = inUse;
    List<Gathering> open = gatherings.stream().filter(gathering -> !gathering.isServed()).toList();
    clusters = Cluster.of(drafts, open);
    Set<Need> barred = new HashSet<>();
    for (Gathering gathering : open) {
      if (!gathering.couldUse(Slot.TABLE, indexes)) {
        gathering.members.forEach(member -> barred.add(member.need()));
      }
    }
    for (Draft draft : drafts) {
      searches.put(
          draft,
          new TypeSearch(draft, indexes, n -> draft.couldUseTable(n) && !barred.contains(n)));
    }
    mostLocal = drafts.stream().mapToInt(d -> d.occupied.size() + localNeeds(d)).max().orElse(0);
  }

  Result run() {
    int extra = 0;
    int leastExtra = 0;
    String forcedBy = null;
    boolean forcedByType = false;
    boolean cutShort = false;
    for (Cluster cluster : clusters) {
      ClusterSearch search = search(cluster, extra);
      while (search.run() == null) {
        extra++;
        cutShort |= search.wasCutShort();
        if (!search.wasCutShort()) {
          Optional<Draft> type = search.overfullType();
          leastExtra = extra;
          forcedByType = type.isPresent();
          forcedBy =
              type.map(d -> d.item.typeName()).orElseGet(() -> cluster.gatherings().get(0).name());
        }
        search = search(cluster, extra);
      }
    }
    // Earlier clusters may now do with fewer writes, on indexes that later ones made necessary.
    Map<Gathering, Slot> slots = new LinkedHashMap<>();
    Map<Draft, Map<Slot, List<Need>>> groups = new HashMap<>();
    for (Cluster cluster : clusters) {
      ClusterSearch.Choice choice = null;
      for (int tried = extra; choice == null; tried--) {
        // A search that runs out of steps can miss with more indexes what it found with fewer.
        ClusterSearch search = search(cluster, tried);
        choice = search.run();
        cutShort |= search.wasCutShort();
      }
      slots.putAll(choice.slots());
      choice.groupings().forEach((draft, grouping) -> groups.put(draft, grouping.groups()));
    }
    return new Result(slots, groups, leastExtra, forcedBy, forcedByType, cutShort);
  }

  private ClusterSearch search(Cluster cluster, int extra) {
    List<Slot> pool = indexes.pool(Slot.Kind.GLOBAL, inUse, extra);
    pool.addAll(indexes.pool(Slot.Kind.LOCAL, inUse, mostLocal));
    return new ClusterSearch(cluster, searches, indexes, pool);
  }

  private static int localNeeds(Draft draft) {
    return (int) draft.unserved().stream().filter(n -> n.fallback() == Need.Fallback.LOCAL).count();
  }
}
