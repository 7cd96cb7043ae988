package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An item collection while it is being planned. */
final class Gathering {
  final CollectionPattern collection;
  final List<Member> members = new ArrayList<>();

  /** The places where some members already have keys that the others could join. */
  final Map<Slot, Map<Need, Key>> anchors = new LinkedHashMap<>();

  /** One type's part in the collection. */
  record Member(Draft draft, Need need, boolean single) {}

  Gathering(CollectionPattern collection, Map<ClassRef, Draft> drafts) {
    this.collection = collection;
    for (CollectionPattern.Member member : collection.members()) {
      Draft draft = Objects.requireNonNull(drafts.get(member.item()));
      Need need = Need.of(draft.item, collection, member);
      draft.needs.add(need);
      members.add(new Member(draft, need, member.single()));
    }
  }

  String name() {
    return collection.name();
  }

  Need first() {
    return members.get(0).need();
  }

  Need needOf(Draft draft) {
    return members.stream()
        .filter(member -> member.draft().equals(draft))
        .findFirst()
        .orElseThrow()
        .need();
  }

  boolean isServed() {
    return members.get(0).draft().served.containsKey(first());
  }

  /** The members' keys, once it is served. */
  Map<Need, Key> keys() {
    Map<Need, Key> keys = new LinkedHashMap<>();
    members.forEach(
        m -> keys.put(m.need(), Objects.requireNonNull(m.draft().served.get(m.need()))));
    return keys;
  }

  Map<Need, Key> anchorsIn(Slot slot) {
    return anchors.getOrDefault(slot, Map.of());
  }

  /** Whether each member has a key in the slot that it can use, or could be given one. */
  boolean couldUse(Slot slot, Indexes indexes) {
    return members.stream()
        .filter(member -> !anchorsIn(slot).containsKey(member.need()))
        .allMatch(
            member ->
                switch (slot.kind()) {
                  case TABLE -> member.draft().couldUseTable(member.need());
                  case LOOKUP -> true;
                  default ->
                      !member.draft().occupied.contains(slot.name())
                          && indexes.holds(slot, member.need());
                });
  }

  /** Whether the other's members are all here too, found by the same parts. */
  boolean contains(Gathering other) {
    return other.members.stream()
        .allMatch(
            theirs ->
                members.stream()
                    .anyMatch(
                        ours ->
                            ours.draft().equals(theirs.draft())
                                && ours.need().by.equals(theirs.need().by)));
  }

  /**
   * Whether two collections with a member in common can lie in one partition. One must be inside
   * the other, where it gets a prefix of its own; keys that already exist cannot be given one.
   */
  boolean canNestWith(Gathering other, Slot slot) {
    boolean outer = contains(other);
    boolean inner = other.contains(this);
    return (outer && inner)
        || (outer && other.anchorsIn(slot).isEmpty())
        || (inner && anchorsIn(slot).isEmpty());
  }

  /**
   * The sort key prefix that the members' keys share, in the first member's names; one template for
   * each sort attribute that it reaches.
   */
  static List<KeyTemplate> prefix(Map<Need, Key> keys) {
    Need first = keys.keySet().iterator().next();
    Key sample = Objects.requireNonNull(keys.get(first));
    if (sample.placement().sort().isEmpty()) {
      return List.of();
    }
    List<KeyTemplate> sorts = new ArrayList<>();
    keys.forEach(
        (need, key) -> sorts.add(Templates.translate(key.placement().sort(), need, first).get(0)));
    KeyTemplate shared = Templates.sharedPrefix(sorts, first.bound(), !sample.handMade());
    return shared.parts().isEmpty() ? List.of() : List.of(shared);
  }
}
