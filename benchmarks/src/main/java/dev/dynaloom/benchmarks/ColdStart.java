package dev.dynaloom.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Wall time from the start of {@code main} in a fresh JVM until ten types have been mapped both
 * ways.
 */
final class ColdStart {
  private static final int TYPES = 10;
  private static final int ROUNDS = 11;

  private ColdStart() {}

  static void run(Path scratch) throws IOException, InterruptedException {
    Map<String, String> sources = Javac.generate(SyntheticModel.entities(TYPES));
    sources.putAll(SyntheticModel.coldStarts(TYPES));
    Javac.compile(sources, scratch);
    Scoreboard.ratios("Cold start");
    compare(scratch, "Ten types mapped: bean schemas over ours");
    compare(scratch, "The same with the SDK's `AttributeValue` already loaded", "loaded");
  }

  private static void compare(Path classes, String measure, String... arguments)
      throws IOException, InterruptedException {
    Samples ours = new Samples();
    Samples beans = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      ours.add(nanos(classes, "big.Ours", arguments));
      beans.add(nanos(classes, "big.Beans", arguments));
    }
    Scoreboard.atLeast(measure, beans.over(ours), 4, Scoreboard.durations(beans, ours));
  }

  private static double nanos(Path classes, String main, String... arguments)
      throws IOException, InterruptedException {
    return Double.parseDouble(
        Jvm.run(
            List.of(),
            List.of(classes),
            Stream.concat(Stream.of(main), Stream.of(arguments)).toArray(String[]::new)));
  }
}
