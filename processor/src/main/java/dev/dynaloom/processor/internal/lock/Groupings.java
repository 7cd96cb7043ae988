package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.When;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which an aggregate of one name has grouped its values. Groups outlive their items and
 * their definition, so each way has keys of its own: those of its generation, counted from 1.
 */
public final class Groupings {
  private Groupings() {}

  /**
   * What no recount can change in a group that holds expired items.
   *
   * @param partition a group's partition key, as it is displayed
   * @param when the text of the condition, which only extremes depend on for good
   */
  public record Grouping(String partition, List<String> extremes, String when) {
    public Grouping {
      when = extremes.isEmpty() ? When.ALWAYS.toString() : when;
    }

    static Grouping of(Lock.Aggregate aggregate) {
      return new Grouping(
          aggregate.key().partition().get(0).display(),
          aggregate.extremes(),
          aggregate.key().when());
    }

    private static Grouping of(AggregateLayout aggregate) {
      return new Grouping(
          aggregate.key().partition().get(0).display(),
          aggregate.extremes(),
          aggregate.key().when().toString());
    }

    private boolean serves(Grouping wanted) {
      return partition.equals(wanted.partition)
          && extremes.containsAll(wanted.extremes)
          && (wanted.extremes.isEmpty() || when.equals(wanted.when));
    }
  }

  /**
   * The aggregate in the generation whose groups serve it, the present one first, or in a new one.
   */
  public static AggregateLayout choose(
      Lock.@Nullable Type locked, IntFunction<AggregateLayout> inGeneration) {
    AggregateLayout first = inGeneration.apply(1);
    if (locked == null) {
      return first;
    }
    List<Grouping> known = known(locked, first.name());
    Lock.Aggregate present = locked.aggregates().get(first.name());
    return inGeneration.apply(
        IntStream.rangeClosed(1, known.size())
            .boxed()
            .filter(each -> known.get(each - 1).serves(Grouping.of(inGeneration.apply(each))))
            .max(
                Comparator.comparing(
                        (Integer each) ->
                            present != null && known.get(each - 1).equals(Grouping.of(present)))
                    .thenComparing(each -> each))
            .orElse(known.size() + 1));
  }

  /** What the next lock must remember beyond its own aggregates, by each generation's name. */
  static SortedMap<String, Grouping> after(Lock.Type before, Lock.Type type) {
    SortedMap<String, Grouping> groupings = new TreeMap<>(before.groupings());
    for (String name :
        ChangeCollector.union(before.aggregates().keySet(), type.aggregates().keySet())) {
      List<Grouping> all = known(before, name);
      List<Grouping> present = known(type, name);
      for (Grouping now : present) {
        all.replaceAll(each -> each.partition().equals(now.partition()) ? now : each);
        if (!all.contains(now)) {
          all.add(now);
        }
      }
      groupings.remove(name);
      for (int i = 0; i < all.size() && !all.equals(present); i++) {
        groupings.put(AggregateLayout.inGeneration(name, i + 1), all.get(i));
      }
    }
    return groupings;
  }

  private static List<Grouping> known(Lock.Type type, String name) {
    List<Grouping> known = new ArrayList<>();
    Grouping next = type.groupings().get(name);
    while (next != null) {
      known.add(next);
      next = type.groupings().get(AggregateLayout.inGeneration(name, known.size() + 1));
    }
    Lock.Aggregate only = type.aggregates().get(name);
    if (known.isEmpty() && only != null) {
      known.add(Grouping.of(only));
    }
    return known;
  }
}
