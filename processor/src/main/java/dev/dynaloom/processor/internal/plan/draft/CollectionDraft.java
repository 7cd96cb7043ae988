package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyTemplates;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An item collection while it is being planned. */
public final class CollectionDraft {
  public final CollectionPattern declared;
  public final List<Member> members = new ArrayList<>();

  /** The places where some members already have keys that the others could join. */
  public final Map<Slot, Map<Need, Key>> anchors = new LinkedHashMap<>();

  /** The given keys that find all its members, if among other rows. */
  public final List<Match> matches = new ArrayList<>();

  private boolean backwards;

  /** Keys that could serve a collection, one for each member and in their order. */
  public record Match(Map<Need, Key> keys, boolean backwards) {
    public Key.Partition partition() {
      return keys.values().iterator().next().partition();
    }
  }

  /**
   * One type's part in the collection.
   *
   * @param reversed what it needs if the collection is read backwards; null if it cannot be
   */
  public record Member(
      String name, TypeDraft draft, Need need, @Nullable Need reversed, boolean single) {
    /** Whether they are the same rows, found by the same parts. */
    public boolean isLike(Member other) {
      return draft.equals(other.draft)
          && need.by.equals(other.need.by)
          && need.coverage.equals(other.need.coverage);
    }

    public Need need(boolean backwards) {
      return backwards ? Objects.requireNonNull(reversed) : need;
    }

    /** Whether its keys depend on the direction of reading. */
    public boolean turns() {
      return reversed != null && !reversed.equals(need);
    }

    public boolean sharesRowsWith(Member other) {
      return draft.equals(other.draft) && !need.coverage.excludes(other.need.coverage);
    }
  }

  public CollectionDraft(CollectionPattern declared, List<TypeDraft> drafts) {
    this.declared = declared;
    for (CollectionPattern.Member member : declared.members()) {
      TypeDraft draft =
          drafts.stream()
              .filter(d -> d.item.javaClass().equals(member.item()))
              .findFirst()
              .orElseThrow();
      Need need = Need.of(draft.item, declared, member);
      draft.needs.add(need);
      Need reversed =
          member.reversed().equals(member)
              ? need
              : Need.of(draft.item, declared, member.reversed());
      members.add(
          new Member(
              member.name(),
              draft,
              need,
              member.isReversible() ? reversed : null,
              member.single()));
    }
  }

  public String name() {
    return declared.name();
  }

  public Need first() {
    return members.get(0).need();
  }

  /** The member that an {@code Optional} holds, if there is just one and there are others. */
  public Optional<Member> parent() {
    List<Member> singles = members.stream().filter(Member::single).toList();
    return singles.size() == 1 && members.size() > 1
        ? Optional.of(singles.get(0))
        : Optional.empty();
  }

  public boolean isReversible() {
    return parent().isPresent() && members.stream().allMatch(member -> member.reversed() != null);
  }

  public boolean isBackwards() {
    return backwards;
  }

  /** Settles that it is read backwards, so that each member needs its keys in reverse order. */
  public void turnRound() {
    backwards = true;
    members.replaceAll(
        member -> {
          Need need = member.need(true);
          Collections.replaceAll(member.draft().needs, member.need(), need);
          return new Member(member.name(), member.draft(), need, null, member.single());
        });
  }

  public boolean isServed() {
    return members.get(0).draft().served.containsKey(first());
  }

  /** The members' keys, once it is served. */
  public Map<Need, Key> keys() {
    Map<Need, Key> keys = new LinkedHashMap<>();
    members.forEach(m -> keys.put(m.need(), m.draft().keyOf(m.need())));
    return keys;
  }

  public Match match() {
    return new Match(keys(), backwards);
  }

  public Key firstKey() {
    return members.get(0).draft().keyOf(first());
  }

  public Map<Need, Key> anchorsIn(Slot slot) {
    return anchors.getOrDefault(slot, Map.of());
  }

  /** Whether each member has a key in the slot that it can use, or could be given one. */
  public boolean couldUse(Slot slot, Indexes indexes) {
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
  public boolean contains(CollectionDraft other) {
    return other.members.stream().allMatch(theirs -> members.stream().anyMatch(theirs::isLike));
  }

  /** Whether some row can belong to both, so that in one slot they must be in one partition. */
  public boolean sharesRowsWith(CollectionDraft other) {
    return members.stream().anyMatch(ours -> other.members.stream().anyMatch(ours::sharesRowsWith));
  }

  /** Whether the two have their parent in common, and no other row. */
  public boolean sharesOnlyParentWith(CollectionDraft other) {
    Member ours = parent().orElse(null);
    Member theirs = other.parent().orElse(null);
    return ours != null
        && theirs != null
        && ours.isLike(theirs)
        && members.stream()
            .filter(member -> !member.single())
            .noneMatch(member -> other.members.stream().anyMatch(member::sharesRowsWith));
  }

  /** Whether its members could be sorted before their parent there, which fixed keys are not. */
  public boolean canTurnIn(Slot slot) {
    return isReversible()
        && members.stream()
            .allMatch(member -> member.single() || !anchorsIn(slot).containsKey(member.need()));
  }

  /**
   * Whether two collections with rows in common can lie in one partition, read the same way. One
   * must be inside the other, where it gets a prefix of its own; keys that already exist cannot be
   * given one.
   */
  public boolean canNestWith(CollectionDraft other, Slot slot) {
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
  public static List<KeyTemplate> prefix(Map<Need, Key> keys) {
    Need first = keys.keySet().iterator().next();
    Key sample = Objects.requireNonNull(keys.get(first));
    if (sample.placement().sort().isEmpty()) {
      return List.of();
    }
    List<KeyTemplate> sorts = new ArrayList<>();
    keys.forEach(
        (need, key) ->
            sorts.add(KeyTemplates.translate(key.placement().sort(), need, first).get(0)));
    KeyTemplate shared = KeyTemplates.sharedPrefix(sorts, first.bound(), !sample.handMade());
    return shared.parts().isEmpty() ? List.of() : List.of(shared);
  }
}
