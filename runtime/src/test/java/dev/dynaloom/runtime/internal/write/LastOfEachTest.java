package dev.dynaloom.runtime.internal.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LastOfEachTest {
  @Test
  void keepsTheLastOfEachKeyInOrderThoughHashCodesCollide() {
    Random random = new Random(1);
    // The first three share a hash code, and the next has a negative one.
    List<String> keys = List.of("AaAa", "BBBB", "AaBB", "polygenelubricants", "c", "d");
    for (int size = 0; size < 40; size++) {
      List<String> keyAt = random.ints(size, 0, keys.size()).mapToObj(keys::get).toList();
      List<Integer> places = IntStream.range(0, size).boxed().toList();

      assertThat(LastOfEach.<Integer>key(places, keyAt::get))
          .isEqualTo(
              places.stream()
                  .filter(place -> keyAt.lastIndexOf(keyAt.get(place)) == place)
                  .toList());
    }
  }
}
