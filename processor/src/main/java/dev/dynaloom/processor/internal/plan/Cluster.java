package dev.dynaloom.processor.internal.plan;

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
  private final List<Draft> drafts;
  private final List<Gathering> gatherings;
  private final Map<Draft, List<Gathering>> memberships;
  private final Map<Gathering, List<Gathering>> neighbours = new HashMap<>();

  private Cluster(
      List<Draft> drafts, List<Gathering> gatherings, Map<Draft, List<Gathering>> memberships) {
    this.drafts = drafts;
    this.gatherings = gatherings;
    this.memberships = memberships;
  }

  /** Splits what is still to be placed into independent parts. */
  static List<Cluster> of(Collection<Draft> drafts, List<Gathering> gatherings) {
    Map<Draft, List<Gathering>> memberships = new HashMap<>();
    for (Gathering gathering : gatherings) {
      gathering.members.forEach(
          m -> memberships.computeIfAbsent(m.draft(), d -> new ArrayList<>()).add(gathering));
    }
    List<Cluster> clusters = new ArrayList<>();
    Set<Draft> seen = new HashSet<>();
    for (Draft start : drafts) {
      if (!seen.add(start)) {
        continue;
      }
      List<Draft> reached = new ArrayList<>(List.of(start));
      Set<Gathering> joined = new LinkedHashSet<>();
      for (int i = 0; i < reached.size(); i++) {
        for (Gathering gathering : memberships.getOrDefault(reached.get(i), List.of())) {
          if (joined.add(gathering)) {
            gathering.members.stream()
                .map(Gathering.Member::draft)
                .filter(seen::add)
                .forEach(reached::add);
          }
        }
      }
      clusters.add(new Cluster(reached, List.copyOf(joined), memberships));
    }
    return clusters;
  }

  List<Draft> drafts() {
    return drafts;
  }

  List<Gathering> gatherings() {
    return gatherings;
  }

  List<Gathering> gatheringsOf(Draft draft) {
    return memberships.getOrDefault(draft, List.of());
  }

  /** The other collections that share a member with this one. */
  List<Gathering> neighbours(Gathering gathering) {
    return neighbours.computeIfAbsent(
        gathering,
        unused ->
            gathering.members.stream()
                .flatMap(member -> gatheringsOf(member.draft()).stream())
                .filter(other -> !other.equals(gathering))
                .distinct()
                .toList());
  }
}
