package dev.dynaloom.runtime.internal.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Drops the inputs whose key comes again. It holds eight bytes for each, rather than its key. */
final class LastOfEach {
  private LastOfEach() {}

  /** Keeps the order. It asks for every key once, and again for those that share a hash code. */
  static <I> List<I> key(Collection<? extends I> given, Function<I, ?> keyOf) {
    List<I> inputs = new ArrayList<>(given);
    long[] hashAndPlace = new long[inputs.size()];
    Arrays.setAll(hashAndPlace, i -> ((long) keyOf.apply(inputs.get(i)).hashCode() << 32) | i);
    Arrays.sort(hashAndPlace);
    BitSet dropped = new BitSet();
    for (int last = hashAndPlace.length - 1, first; last > 0; last = first - 1) {
      first = last;
      while (first > 0 && hashAndPlace[first - 1] >> 32 == hashAndPlace[last] >> 32) {
        first--;
      }
      Set<Object> seen = new HashSet<>();
      for (int i = last; first < last && i >= first; i--) {
        int place = (int) hashAndPlace[i];
        dropped.set(place, !seen.add(keyOf.apply(inputs.get(place))));
      }
    }
    return dropped.isEmpty()
        ? inputs
        : IntStream.range(0, inputs.size())
            .filter(place -> !dropped.get(place))
            .mapToObj(inputs::get)
            .toList();
  }
}
