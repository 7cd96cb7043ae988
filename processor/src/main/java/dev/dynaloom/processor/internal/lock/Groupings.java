package dev.dynaloom.processor.internal.lock;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which an aggregate of one name has grouped its values. Groups outlive their
 * definition, so each way has keys of its own: those of its generation, counted from 1.
 */
public final class Groupings {
  private Groupings() {}

  /**
   * The generation that grouped in this way before, or else a new one.
   *
   * @param keyIn the partition key of a group, as it is displayed, in each generation
   */
  public static int generationOf(
      Lock.@Nullable Type locked, String aggregate, IntFunction<String> keyIn) {
    List<String> known = locked == null ? List.of() : of(locked, aggregate);
    int generation = 1;
    while (generation <= known.size()
        && !known.get(generation - 1).equals(keyIn.apply(generation))) {
      generation++;
    }
    return generation;
  }

  /** What the next lock must remember, beyond what its own aggregates show. */
  static SortedMap<String, List<String>> after(Lock.Type before, Lock.Type type) {
    SortedMap<String, List<String>> groupings = new TreeMap<>();
    for (String name :
        ChangeCollector.union(before.groupings().keySet(), before.aggregates().keySet())) {
      List<String> current = of(type, name);
      List<String> all = new ArrayList<>(of(before, name));
      all.addAll(ChangeCollector.minus(current, all));
      if (!all.equals(current)) {
        groupings.put(name, all);
      }
    }
    return groupings;
  }

  static boolean areAlike(Lock.Aggregate one, Lock.Aggregate other) {
    return keyOf(one).equals(keyOf(other));
  }

  private static String keyOf(Lock.Aggregate aggregate) {
    return aggregate.key().partition().get(0).display();
  }

  private static List<String> of(Lock.Type type, String name) {
    Lock.Aggregate aggregate = type.aggregates().get(name);
    return type.groupings()
        .getOrDefault(name, aggregate == null ? List.of() : List.of(keyOf(aggregate)));
  }
}
