package dev.dynaloom.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Says where the CPU of a whole call goes, from Flight Recorder's samples of its thread. */
final class Profiles {
  private static final Duration WARM_UP = Duration.ofSeconds(5);
  private static final Duration RECORDED = Duration.ofSeconds(5);

  /** A sample belongs to the first part that has any of its frames. */
  private enum Part {
    STUB("The stub", "dev\\.dynaloom\\.testsupport\\."),
    DECODING("Ours: bytes to rows", "dev\\.dynaloom\\..*\\.(Arrival|SplitBody)"),
    WRITING("SDK: writing the request", "software\\.amazon\\..*Marshaller"),
    SIGNING("SDK: signing", "software\\.amazon\\..*SigningStage"),
    PARSING("SDK: parsing", "software\\.amazon\\..*HandleResponseStage"),
    PIPELINE("SDK: the rest", "software\\.amazon\\..*DefaultDynamoDbClient"),
    MAPPING(
        "Ours: mapping",
        "dev\\.dynaloom\\.(benchmarks\\.model|runtime\\.internal\\.codec)\\..*(Mapping|Codec)"),
    OTHER("Ours: keys, conditions, the request", "");

    private final String title;
    private final Pattern frame;

    Part(String title, String frame) {
      this.title = title;
      this.frame = Pattern.compile(frame);
    }

    static Part of(RecordedEvent sample) {
      List<String> classes =
          sample.getStackTrace().getFrames().stream()
              .map(frame -> frame.getMethod().getType().getName())
              .toList();
      return Stream.of(values())
          .filter(part -> classes.stream().anyMatch(name -> part.frame.matcher(name).lookingAt()))
          .findFirst()
          .orElseThrow();
    }
  }

  private Profiles() {}

  static void run(Path scratch) throws IOException {
    Map<String, IntFunction<Object>> calls = new LinkedHashMap<>(SingleCalls.ours());
    for (PageReads.Contest contest : PageReads.contests()) {
      if (List.of("Query of 10", "Batch get of 100").contains(contest.name())) {
        calls.put(contest.name(), i -> contest.call(PageReads.OURS));
      }
    }
    List<Map<Part, Integer>> profiles = new ArrayList<>();
    calls.values().forEach(call -> repeat(call, WARM_UP));
    for (Map.Entry<String, IntFunction<Object>> call : calls.entrySet()) {
      profiles.add(record(call.getValue(), scratch.resolve(call.getKey() + ".jfr")));
    }

    Scoreboard.heading("Where a call's CPU goes", row("Part", calls.keySet().stream()));
    for (Part part : Part.values()) {
      Scoreboard.row(row(part.title, profiles.stream().map(profile -> share(part, profile))));
    }
    Scoreboard.row(row("Samples", profiles.stream().map(profile -> "" + total(profile))));
  }

  private static Map<Part, Integer> record(IntFunction<Object> call, Path file) throws IOException {
    try (Recording recording = new Recording()) {
      recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
      recording.start();
      repeat(call, RECORDED);
      recording.stop();
      recording.dump(file);
    }
    Map<Part, Integer> samples = new EnumMap<>(Part.class);
    for (RecordedEvent sample : RecordingFile.readAllEvents(file)) {
      if (sample.getThread("sampledThread").getJavaThreadId() == Thread.currentThread().getId()) {
        samples.merge(Part.of(sample), 1, Integer::sum);
      }
    }
    return samples;
  }

  private static void repeat(IntFunction<Object> call, Duration time) {
    long end = Race.cpuNanos() + time.toNanos();
    while (Race.cpuNanos() < end) {
      Race.repeat(call, 100);
    }
  }

  private static String share(Part part, Map<Part, Integer> profile) {
    return String.format(
        Locale.ROOT, "%.0f%%", 100.0 * profile.getOrDefault(part, 0) / total(profile));
  }

  private static int total(Map<Part, Integer> profile) {
    return profile.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static String[] row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toArray(String[]::new);
  }
}
