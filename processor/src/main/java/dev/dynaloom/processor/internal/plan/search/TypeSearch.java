package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import dev.dynaloom.processor.internal.plan.key.Widths;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the needs of one type into groups that share a key, and gives each group a slot, at the
 * least cost in writes. Groups that exclude each other may have one slot. It is an exact colouring
 * by branch and bound that always takes the need with the fewest choices next.
 */
final class TypeSearch {
  static final int MAX_STEPS = 20_000;

  private final TypeDraft draft;
  private final Indexes indexes;
  private final List<Need> needs;
  private final BitSet apart;

  /** For each need, those that can have the same key. */
  private final List<BitSet> sharers = new ArrayList<>();

  /** For each need, those that no value needs a key for as well. */
  private final List<BitSet> excluded = new ArrayList<>();

  /** For each need that is apart, those of its sharers that would not widen its entries. */
  private final List<BitSet> alike = new ArrayList<>();

  private final Map<Slot, BitSet> users = new HashMap<>();

  /** The groups by slot, and what they add to each write. */
  record Grouping(Map<Slot, List<Need>> groups, int cost) {}

  /**
   * The end of one search.
   *
   * @param best null if no grouping was found
   */
  record Outcome(@Nullable Grouping best, int steps) {
    boolean cutShort() {
      return steps > MAX_STEPS;
    }
  }

  TypeSearch(
      TypeDraft draft,
      List<Need> open,
      Indexes indexes,
      Apartness apartness,
      Predicate<Need> mayUseTable) {
    this.draft = draft;
    this.indexes = indexes;
    // Ties go to the earlier need: so the table to a collection, and last to a constant partition.
    this.needs =
        open.stream()
            .sorted(
                Comparator.comparing((Need need) -> need.by.isEmpty())
                    .thenComparing(need -> !need.isMembership())
                    .thenComparing(Need::isNarrow)
                    .thenComparing(Need::name))
            .toList();
    Widths widths = indexes.widths();
    apart = matching(need -> apartness.keepsApart(need, indexes));
    for (Need need : needs) {
      sharers.add(matching(need::canShareWith));
      excluded.add(matching(other -> need.coverage.excludes(other.coverage)));
      alike.add(
          apartness.keepsApart(need, indexes) && !indexes.givesOwnIndex(need)
              ? matching(
                  other ->
                      !indexes.givesOwnIndex(other)
                          && need.canShareWith(other)
                          && widths.areAlike(need, other))
              : new BitSet());
    }
    users.put(Slot.TABLE, matching(mayUseTable));
  }

  /**
   * Finds the cheapest grouping.
   *
   * @param pool the indexes that may be used
   * @param decided memberships whose collection has its slot
   * @param skipped memberships to leave out
   */
  Outcome solve(List<Slot> pool, Map<Need, Slot> decided, Set<Need> skipped) {
    Run run = new Run(pool.stream().filter(slot -> !draft.occupied.contains(slot.name())).toList());
    BitSet open = matching(need -> !skipped.contains(need) && !decided.containsKey(need));
    int cost = 0;
    for (int i = 0; i < needs.size(); i++) {
      Slot slot = decided.get(needs.get(i));
      if (slot != null) {
        cost += run.hasKeyFor(i, slot) ? 0 : slot.cost();
        BitSet joinable = run.joinable.computeIfAbsent(slot, this::usersOf);
        if (!joinable.get(i)) {
          return new Outcome(null, 1);
        }
        joinable.and(companions(i, slot));
        run.chosen.put(i, slot);
      }
    }
    run.extend(open, cost);
    return new Outcome(run.best, run.steps);
  }

  /** The needs that could be in the slot, each on its own. The caller may change the set. */
  private BitSet usersOf(Slot slot) {
    return (BitSet) (slot.isApart() ? apart : users.computeIfAbsent(slot, this::fitting)).clone();
  }

  private BitSet fitting(Slot slot) {
    BitSet fitting = matching(need -> need.fallback() == slot.kind() && indexes.holds(slot, need));
    fitting.andNot(apart);
    return fitting;
  }

  /** The needs that can be in a slot with this one. Local keys have no label to tell them apart. */
  private BitSet companions(int need, Slot slot) {
    BitSet companions = (BitSet) (slot.isApart() ? alike : sharers).get(need).clone();
    if (!slot.isApart() && slot.kind() != Slot.Kind.LOCAL) {
      companions.or(excluded.get(need));
    }
    return companions;
  }

  private BitSet matching(Predicate<Need> test) {
    BitSet found = new BitSet();
    for (int i = 0; i < needs.size(); i++) {
      found.set(i, test.test(needs.get(i)));
    }
    return found;
  }

  /** The state of one search. */
  private final class Run {
    private final List<Slot> pool;

    /** For each slot in use, and the table, the needs that could still join its group. */
    private final Map<Slot, BitSet> joinable = new LinkedHashMap<>();

    private final SortedMap<Integer, Slot> chosen = new TreeMap<>();
    private @Nullable Grouping best;
    private int steps;

    Run(List<Slot> pool) {
      this.pool = pool;
      joinable.put(Slot.TABLE, usersOf(Slot.TABLE));
    }

    void extend(BitSet open, int cost) {
      if ((best != null && cost >= best.cost()) || ++steps > MAX_STEPS) {
        return;
      }
      if (open.isEmpty()) {
        Map<Slot, List<Need>> groups = new LinkedHashMap<>();
        chosen.forEach(
            (i, slot) -> groups.computeIfAbsent(slot, s -> new ArrayList<>()).add(needs.get(i)));
        best = new Grouping(groups, cost);
        return;
      }
      int next = mostConstrained(open);
      open.clear(next);
      List<Slot> beside = new ArrayList<>();
      for (Slot slot : List.copyOf(joinable.keySet())) {
        if (!Objects.requireNonNull(joinable.get(slot)).get(next)) {
          continue;
        }
        if (hasKeyFor(next, slot)) {
          place(next, slot, open, cost);
        } else if (slot.kind() == Slot.Kind.GLOBAL) {
          beside.add(slot);
        }
      }
      // A second key in one index saves no write, so it comes after the indexes that are free.
      for (Slot slot : Stream.concat(emptySlots(next).stream(), beside.stream()).toList()) {
        place(next, slot, open, cost + slot.cost());
      }
      open.set(next);
    }

    boolean hasKeyFor(int need, Slot slot) {
      return slot.equals(Slot.TABLE)
          || sharers.get(need).stream().anyMatch(other -> slot.equals(chosen.get(other)));
    }

    private void place(int need, Slot slot, BitSet open, int cost) {
      BitSet before = joinable.get(slot);
      BitSet after = companions(need, slot);
      after.and(before == null ? usersOf(slot) : before);
      joinable.put(slot, after);
      chosen.put(need, slot);
      extend(open, cost);
      chosen.remove(need);
      joinable.compute(slot, (unused, now) -> before);
    }

    private int mostConstrained(BitSet open) {
      int found = -1;
      int fewest = Integer.MAX_VALUE;
      for (int i = open.nextSetBit(0); i >= 0 && fewest > 0; i = open.nextSetBit(i + 1)) {
        int choices = 0;
        for (BitSet candidates : joinable.values()) {
          choices += candidates.get(i) ? 1 : 0;
        }
        if (choices < fewest) {
          fewest = choices;
          found = i;
        }
      }
      return found;
    }

    /**
     * The slots worth opening: empty indexes that project everything are all alike, so one will do.
     * Narrow needs take the last, and so tend to meet in an index that can project less.
     */
    private List<Slot> emptySlots(int position) {
      Need need = needs.get(position);
      Slot.Kind kind = need.fallback();
      if (kind == Slot.Kind.LOOKUP || apart.get(position)) {
        Slot own =
            kind == Slot.Kind.LOOKUP
                ? new Slot(kind, need.name() + (need.isMembership() ? "." + position : ""))
                : Slot.apart(need);
        return List.of(own);
      }
      List<Slot> slots = new ArrayList<>();
      Slot plain = null;
      for (Slot slot : pool) {
        if (slot.kind() != kind || joinable.containsKey(slot) || !indexes.holds(slot, need)) {
          continue;
        }
        if (!indexes.isUnrestricted(slot)) {
          slots.add(slot);
        } else if (plain == null || (need.isNarrow() && kind == Slot.Kind.GLOBAL)) {
          plain = slot;
        }
      }
      if (plain != null) {
        slots.add(plain);
      }
      return slots;
    }
  }
}
