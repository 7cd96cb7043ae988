package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import dev.dynaloom.processor.internal.plan.key.Widths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds indexes for the keys that a search kept apart. Narrow keys share as few as they can without
 * widening each other's entries. Where DynamoDB's quotas leave no room for that, some are widened.
 */
final class ApartIndexes {
  private static final int MAX_STEPS = 2_000;

  private final Indexes indexes;
  private final Map<TypeDraft, Map<Slot, List<Need>>> groups;
  private final List<Entry> owners = new ArrayList<>();
  private final List<Entry> narrow = new ArrayList<>();
  private final Map<Slot, List<Entry>> placed = new LinkedHashMap<>();
  private final Set<String> inUse;

  /** The global indexes that the table has without these keys. */
  private final Set<String> given;

  /** At most how many projected attributes go to indexes that are not chosen here. */
  private final int spokenFor;

  private int steps;

  /**
   * The needs that share one key.
   *
   * @param unread the attributes of their type that the index should not project
   */
  private record Entry(TypeDraft draft, List<Need> needs, Set<String> read, Set<String> unread) {
    boolean fitsBeside(Entry other) {
      return !draft.equals(other.draft)
          || needs.get(0).coverage.excludes(other.needs.get(0).coverage);
    }

    boolean suits(Entry other) {
      return fitsBeside(other)
          && Collections.disjoint(unread, other.read)
          && Collections.disjoint(read, other.unread);
    }
  }

  ApartIndexes(Indexes indexes, Set<String> inUse, Map<TypeDraft, Map<Slot, List<Need>>> groups) {
    this.indexes = indexes;
    this.inUse = inUse;
    this.groups = groups;
    groups.forEach(
        (draft, slots) -> {
          for (Slot slot : slots.keySet().stream().filter(Slot::isApart).toList()) {
            List<Need> needs = Objects.requireNonNull(slots.remove(slot));
            Widths widths = indexes.widths();
            Entry entry =
                new Entry(
                    draft,
                    needs,
                    widths.projected(needs),
                    Set.copyOf(KeyFields.attributes(widths.unread(needs))));
            (indexes.givesOwnIndex(needs.get(0)) ? owners : narrow).add(entry);
          }
        });
    given = globals(indexes, inUse, groups);
    Comparator<Entry> byName = Comparator.comparing(entry -> entry.needs().get(0).name());
    Map<Entry, Long> friends = new HashMap<>();
    narrow.forEach(entry -> friends.put(entry, narrow.stream().filter(entry::suits).count()));
    narrow.sort(Comparator.<Entry, Long>comparing(friends::get).thenComparing(byName));
    owners.sort(byName);
    Stream<List<Need>> local =
        groups.values().stream()
            .flatMap(slots -> slots.entrySet().stream())
            .filter(group -> group.getKey().kind() == Slot.Kind.LOCAL)
            .map(Map.Entry::getValue);
    spokenFor =
        Stream.concat(local, owners.stream().map(Entry::needs))
            .filter(needs -> needs.stream().allMatch(Need::isNarrow))
            .mapToInt(needs -> indexes.widths().projected(needs).size())
            .sum();
  }

  /** The names of the global indexes that are in use or have one of these groups. */
  static Set<String> globals(
      Indexes indexes, Set<String> inUse, Map<TypeDraft, Map<Slot, List<Need>>> groups) {
    Set<String> names = new TreeSet<>(LayoutNames.NUMBERED);
    inUse.stream()
        .filter(name -> indexes.get(name).kind() == IndexLayout.Kind.GLOBAL)
        .forEach(names::add);
    groups.values().stream()
        .flatMap(slots -> slots.keySet().stream())
        .filter(slot -> slot.kind() == Slot.Kind.GLOBAL)
        .forEach(slot -> names.add(slot.name()));
    return names;
  }

  /** Puts the keys back into the groups, each under an index; false if one finds none. */
  boolean assign() {
    int room = Indexes.MAX_GLOBAL - given.size() - owners.size();
    boolean found = narrow.isEmpty();
    for (int count = 0; count <= room && !found; count++) {
      steps = 0;
      found = extend(0, count);
    }
    if (!found && !narrow.stream().allMatch(entry -> squeeze(entry, room))) {
      return false;
    }
    owners.forEach(entry -> add(entry, unborn()));
    placed.forEach(
        (slot, entries) ->
            entries.forEach(
                entry ->
                    slotsOf(entry)
                        .computeIfAbsent(slot, unused -> new ArrayList<>())
                        .addAll(entry.needs())));
    return true;
  }

  /** Places the entries from this one on, unwidened, with at most {@code room} more indexes. */
  private boolean extend(int next, int room) {
    if (next == narrow.size()) {
      return true;
    }
    Entry entry = narrow.get(next);
    for (Slot slot : candidates(entry, room)) {
      if (isUnwidened(entry, slot) && ++steps <= MAX_STEPS + narrow.size()) {
        add(entry, slot);
        if (extend(next + 1, room)) {
          return true;
        }
        entriesIn(slot).remove(entry);
        placed.remove(slot, List.of());
      }
    }
    return false;
  }

  /** Takes the first index that does not widen the entry, else a narrow one, else any. */
  private boolean squeeze(Entry entry, int room) {
    Optional<Slot> best =
        candidates(entry, room).stream()
            .min(
                Comparator.comparing((Slot slot) -> !isUnwidened(entry, slot))
                    .thenComparing(this::isWhole));
    best.ifPresent(slot -> add(entry, slot));
    return best.isPresent();
  }

  /** The indexes that can take the entry at all, those that the table has anyway first. */
  private List<Slot> candidates(Entry entry, int room) {
    Set<Slot> slots = new LinkedHashSet<>();
    given.stream()
        .filter(indexes::isOpen)
        .forEach(name -> slots.add(new Slot(Slot.Kind.GLOBAL, name)));
    slots.addAll(placed.keySet());
    if (placed.keySet().stream().filter(slot -> !given.contains(slot.name())).count() < room) {
      slots.addAll(indexes.openGlobals());
      slots.add(unborn());
    }
    return slots.stream().filter(slot -> canTake(entry, slot)).toList();
  }

  private boolean canTake(Entry entry, Slot slot) {
    return !entry.draft().occupied.contains(slot.name())
        && entry.needs().stream().allMatch(need -> indexes.holds(slot, need))
        && entriesIn(slot).stream().allMatch(entry::fitsBeside)
        && slotsOf(entry).getOrDefault(slot, List.of()).stream()
            .allMatch(other -> other.coverage.excludes(entry.needs().get(0).coverage))
        && isWithinLimits(entry, slot);
  }

  private boolean isWithinLimits(Entry entry, Slot slot) {
    Set<String> names = new HashSet<>(inUse);
    names.addAll(given);
    Set<Slot> slots = new HashSet<>(placed.keySet());
    slots.add(slot);
    int total = spokenFor;
    for (Slot each : slots) {
      names.add(each.name());
      if (!indexes.exists(each.name()) && !isWhole(each)) {
        Set<String> read = new HashSet<>(each.equals(slot) ? entry.read() : Set.of());
        entriesIn(each).forEach(other -> read.addAll(other.read()));
        if (read.size() > Widths.MAX_PER_INDEX) {
          return false;
        }
        total += read.size();
      }
    }
    return isWhole(slot) || total + indexes.projectedBy(names) <= Widths.MAX_PER_TABLE;
  }

  private boolean isUnwidened(Entry entry, Slot slot) {
    if (isWhole(slot)) {
      return isIdle(slot);
    }
    return indexes.exists(slot.name())
        ? Collections.disjoint(entry.unread(), indexes.get(slot.name()).included())
        : entriesIn(slot).stream().allMatch(entry::suits);
  }

  /** A declared index that nothing else has keys in was declared for these. */
  private boolean isIdle(Slot slot) {
    return indexes.permanent().contains(slot.name())
        && groups.entrySet().stream()
            .noneMatch(
                type ->
                    type.getValue().containsKey(slot)
                        || type.getKey().occupied.contains(slot.name()));
  }

  private boolean isWhole(Slot slot) {
    return indexes.exists(slot.name()) ? indexes.isUnrestricted(slot) : given.contains(slot.name());
  }

  private Slot unborn() {
    Set<String> taken = new HashSet<>(given);
    placed.keySet().forEach(slot -> taken.add(slot.name()));
    return indexes.unborn(taken);
  }

  private void add(Entry entry, Slot slot) {
    placed.computeIfAbsent(slot, unused -> new ArrayList<>()).add(entry);
  }

  private List<Entry> entriesIn(Slot slot) {
    return placed.getOrDefault(slot, List.of());
  }

  private Map<Slot, List<Need>> slotsOf(Entry entry) {
    return Objects.requireNonNull(groups.get(entry.draft()));
  }
}
