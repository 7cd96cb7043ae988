package dev.dynaloom.processor.internal.prove;

import dk.brics.automaton.Automaton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides whether two sets of keys meet, and finds a key in both. */
record Overlaps(Languages languages) {

  /**
   * Keys that both sides can have, one for each key attribute.
   *
   * @param certain false if each key is possible, but no values were found that give them together
   */
  record Overlap(List<String> keys, boolean certain) {
    String display() {
      return keys.stream().map(key -> '"' + key + '"').collect(Collectors.joining(" / "));
    }
  }

  /**
   * Compares two shapes attribute by attribute. An empty result is a proof that they never meet.
   */
  Optional<Overlap> between(List<PossibleKeys> left, List<PossibleKeys> right) {
    List<Integer> order = IntStream.range(0, left.size()).boxed().toList();
    if (order.stream().anyMatch(i -> left.get(i).beginsOtherwiseThan(right.get(i)))) {
      return Optional.empty();
    }
    List<Automaton> shared = new ArrayList<>();
    for (int i : order) {
      shared.add(
          languages.of(left.get(i), Map.of()).intersection(languages.of(right.get(i), Map.of())));
    }
    // Where one side has the same template twice, both attributes hold the same key.
    for (int i : order) {
      for (int j : order) {
        if (i != j && (repeats(left, i, j) || repeats(right, i, j))) {
          shared.set(i, shared.get(i).intersection(shared.get(j)));
        }
      }
    }
    if (shared.stream().anyMatch(Automaton::isEmpty)) {
      return Optional.empty();
    }
    List<Integer> backwards = order.stream().sorted(Comparator.reverseOrder()).toList();
    return witness(left, right, shared, order)
        .or(() -> witness(left, right, shared, backwards))
        .or(
            () ->
                Optional.of(
                    new Overlap(
                        shared.stream().map(a -> Samples.word(a).orElseThrow()).toList(), false)));
  }

  /**
   * Chooses one key after another, holding each side to the values that its earlier keys gave it.
   */
  private Optional<Overlap> witness(
      List<PossibleKeys> left,
      List<PossibleKeys> right,
      List<Automaton> shared,
      List<Integer> order) {
    Map<String, String> ours = new HashMap<>();
    Map<String, String> theirs = new HashMap<>();
    SortedMap<Integer, String> keys = new TreeMap<>();
    for (int i : order) {
      Optional<String> key =
          Samples.word(
              shared
                  .get(i)
                  .intersection(languages.of(left.get(i), ours))
                  .intersection(languages.of(right.get(i), theirs)));
      if (key.isEmpty()) {
        return Optional.empty();
      }
      keys.put(i, key.get());
      ours.putAll(left.get(i).valuesIn(key.get()));
      theirs.putAll(right.get(i).valuesIn(key.get()));
    }
    return Optional.of(new Overlap(List.copyOf(keys.values()), true));
  }

  private static boolean repeats(List<PossibleKeys> shapes, int i, int j) {
    return !shapes.get(i).open() && shapes.get(i).equals(shapes.get(j));
  }
}
