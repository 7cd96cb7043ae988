package dev.dynaloom.acceptance.mixed;

import java.util.List;
import java.util.Random;

/** Every random choice of one seed. */
final class Dice {
  private final Random random;
  private int serial;

  Dice(long seed) {
    // The first draws of neighbouring seeds are alike, unless the seeds are spread.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  /** Text that was not given before. */
  String fresh(String prefix) {
    return prefix + ++serial;
  }
}
