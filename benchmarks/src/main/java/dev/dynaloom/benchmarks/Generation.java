package dev.dynaloom.benchmarks;

import java.nio.file.Path;
import java.util.Map;

/** The compiler on a large model, against javac and against a small model. */
final class Generation {
  private static final int LARGE = 100;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int ROUNDS = 5;

  private Generation() {}

  static void run(Path scratch) {
    Map<String, String> largeModel = SyntheticModel.entities(LARGE);
    Map<String, String> smallModel = SyntheticModel.entities(LARGE / 10);
    Map<String, String> generated = Javac.generate(largeModel);
    Race.Result large = new Race.Result(new Samples(), new Samples());
    Race.Result small = new Race.Result(new Samples(), new Samples());
    Race.Result javac = new Race.Result(new Samples(), new Samples());
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      measure(round, large, () -> Javac.generate(largeModel));
      measure(round, small, () -> Javac.generate(smallModel));
      measure(round, javac, () -> Javac.compile(generated, scratch));
    }
    Scoreboard.ratios("Generating 100 entities and 300 patterns");
    Scoreboard.atMost(
        "Time over javac's on the result",
        large.nanos().over(javac.nanos()),
        1,
        Scoreboard.durations(large.nanos(), javac.nanos()));
    Scoreboard.atMost(
        "Time over a model a tenth the size",
        large.nanos().over(small.nanos()),
        12,
        Scoreboard.durations(large.nanos(), small.nanos()));
    Scoreboard.atMost(
        "Memory allocated over a model a tenth the size",
        large.bytes().over(small.bytes()),
        12,
        megabytes(large) + ", " + megabytes(small));
  }

  private static void measure(int round, Race.Result result, Runnable work) {
    long bytes = Race.allocatedBytes();
    long start = Race.cpuNanos();
    work.run();
    if (round >= 0) {
      result.nanos().add((double) (Race.cpuNanos() - start));
      result.bytes().add((double) (Race.allocatedBytes() - bytes));
    }
  }

  private static String megabytes(Race.Result result) {
    return Math.round(result.bytes().median() / (1024 * 1024)) + " MB";
  }
}
