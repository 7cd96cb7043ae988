package dev.dynaloom.processor.internal.plan.derive;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.Sides;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the members of collections that have just been given a slot lie within their partition. */
record Partitions(
    char separator, Map<CollectionDraft, Slot> slots, Map<CollectionDraft, String> labels) {
  /**
   * The collection that names the partition: the outermost there, of those that are read forwards.
   */
  CollectionDraft host(CollectionDraft collection) {
    return forwardsIn(slotOf(collection))
        .filter(collection::sharesRowsWith)
        .findFirst()
        .orElse(collection);
  }

  /** The labels that begin a member's sort key, with separators between them. */
  String lead(CollectionDraft collection, Need need) {
    CollectionDraft.Member member =
        collection.members.stream()
            .filter(each -> each.need().equals(need))
            .findFirst()
            .orElseThrow();
    CollectionDraft host = host(collection);
    List<String> path;
    if (collection.isBackwards() && !member.single()) {
      path = ownLabels(collection, member);
      String parent = path(host, collection.parent().orElseThrow()).get(0);
      path.set(0, parent + Sides.BEFORE + path.get(0));
    } else {
      path = path(host, member);
      sortAfter(
          path,
          host.members.stream()
              .filter(CollectionDraft.Member::single)
              .map(single -> path(host, single))
              .toList());
    }
    return String.join(String.valueOf(separator), path);
  }

  /**
   * Marks the label at which the path parts from the single members', unless it sorts after them.
   */
  private void sortAfter(List<String> path, List<List<String>> singles) {
    List<List<String>> rivals = singles;
    for (int level = 0; level < path.size(); level++) {
      int at = level;
      List<List<String>> here = rivals.stream().filter(single -> single.size() > at).toList();
      rivals = here.stream().filter(single -> single.get(at).equals(path.get(at))).toList();
      if (rivals.isEmpty()) {
        Comparator<String> order = Comparator.comparing(label -> label + separator, Text::compare);
        here.stream()
            .map(single -> single.get(at))
            .max(order)
            .filter(last -> order.compare(path.get(at), last) < 0)
            .ifPresent(last -> path.set(at, last + Sides.AFTER + path.get(at)));
        return;
      }
    }
  }

  /** A label for each collection inside the host that has the member, then the member's own. */
  private List<String> path(CollectionDraft host, CollectionDraft.Member member) {
    Slot slot = slotOf(host);
    CollectionDraft.Member listed =
        host.members.stream().filter(member::isLike).findFirst().orElseThrow();
    Key anchor = host.anchorsIn(slot).get(listed.need());
    if (anchor != null) {
      return new ArrayList<>(
          Pattern.compile(String.valueOf(separator), Pattern.LITERAL)
              .splitAsStream(anchor.lead())
              .toList());
    }
    List<String> path = new ArrayList<>();
    int size = host.members.size();
    for (CollectionDraft inner : forwardsIn(slot).toList()) {
      if (inner.members.size() < size && inner.members.stream().anyMatch(member::isLike)) {
        path.add(Text.escape(Objects.requireNonNull(labels.get(inner)), separator));
        size = inner.members.size();
      }
    }
    path.addAll(ownLabels(host, listed));
    return path;
  }

  /** Its type, and its name too if that type is a member twice. */
  private List<String> ownLabels(CollectionDraft collection, CollectionDraft.Member member) {
    List<String> own =
        new ArrayList<>(List.of(Text.escape(member.draft().item.typeName(), separator)));
    if (collection.members.stream().filter(each -> each.draft().equals(member.draft())).count()
        > 1) {
      own.add(Text.escape(member.name(), separator));
    }
    return own;
  }

  /** From the outermost inwards. */
  private Stream<CollectionDraft> forwardsIn(Slot slot) {
    return slots.keySet().stream()
        .filter(collection -> !collection.isBackwards() && slotOf(collection).equals(slot))
        .sorted(
            Comparator.comparingInt((CollectionDraft each) -> -each.members.size())
                .thenComparing(CollectionDraft::name));
  }

  Slot slotOf(CollectionDraft collection) {
    return Objects.requireNonNull(slots.get(collection));
  }
}
