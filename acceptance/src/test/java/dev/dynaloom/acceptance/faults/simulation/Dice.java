package dev.dynaloom.acceptance.faults.simulation;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The random choices of a workload, among so few that its calls often meet. */
record Dice(Random random) {
  static final int IDS = 3;

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean flip() {
    return random.nextBoolean();
  }

  long id() {
    return 1L + below(IDS);
  }

  Long idOrNull() {
    return below(4) == 0 ? null : id();
  }

  long amount() {
    return 1L + below(1000);
  }

  /** Few enough for an old name to come back. */
  String name() {
    return "name " + below(8);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  <T> List<T> distinct(Supplier<T> source, Function<T, Object> identity) {
    Set<Object> seen = new HashSet<>();
    return Stream.generate(source)
        .limit(random.nextInt(2, 5))
        .filter(made -> seen.add(identity.apply(made)))
        .toList();
  }
}
