package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Types and collections whose places depend on each other. */
final class Cluster {
  private final List<TypeDraft> drafts;
  private final List<CollectionDraft> collections;
  private final Map<TypeDraft, List<CollectionDraft>> memberships;
  private final Map<CollectionDraft, List<CollectionDraft>> neighbours = new HashMap<>();

  private Cluster(
      List<TypeDraft> drafts,
      List<CollectionDraft> collections,
      Map<TypeDraft, List<CollectionDraft>> memberships) {
    this.drafts = drafts;
    this.collections = collections;
    this.memberships = memberships;
  }

  /** Splits what is still to be placed into independent parts. */
  static List<Cluster> of(Collection<TypeDraft> drafts, List<CollectionDraft> collections) {
    Map<TypeDraft, List<CollectionDraft>> memberships = new HashMap<>();
    for (CollectionDraft collection : collections) {
      collection.members.stream()
          .map(CollectionDraft.Member::draft)
          .distinct()
          .forEach(
              draft -> memberships.computeIfAbsent(draft, d -> new ArrayList<>()).add(collection));
    }
    List<Cluster> clusters = new ArrayList<>();
    Set<TypeDraft> seen = new HashSet<>();
    for (TypeDraft start : drafts) {
      if (!seen.add(start)) {
        continue;
      }
      List<TypeDraft> reached = new ArrayList<>(List.of(start));
      Set<CollectionDraft> joined = new LinkedHashSet<>();
      for (int i = 0; i < reached.size(); i++) {
        for (CollectionDraft collection : memberships.getOrDefault(reached.get(i), List.of())) {
          if (joined.add(collection)) {
            collection.members.stream()
                .map(CollectionDraft.Member::draft)
                .filter(seen::add)
                .forEach(reached::add);
          }
        }
      }
      clusters.add(new Cluster(reached, List.copyOf(joined), memberships));
    }
    return clusters;
  }

  List<TypeDraft> drafts() {
    return drafts;
  }

  List<CollectionDraft> collections() {
    return collections;
  }

  List<CollectionDraft> collectionsOf(TypeDraft draft) {
    return memberships.getOrDefault(draft, List.of());
  }

  /** The other collections that share a member with this one. */
  List<CollectionDraft> neighbours(CollectionDraft collection) {
    return neighbours.computeIfAbsent(
        collection,
        unused ->
            collection.members.stream()
                .flatMap(member -> collectionsOf(member.draft()).stream())
                .filter(other -> !other.equals(collection))
                .distinct()
                .toList());
  }
}
