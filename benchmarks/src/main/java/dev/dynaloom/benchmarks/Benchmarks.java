package dev.dynaloom.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the groups that its argument names, separated by commas, or all. */
public final class Benchmarks {
  private static final List<String> GROUPS =
      List.of(
          "reads",
          "calls",
          "profile",
          "mapping",
          "cold",
          "generation",
          "fanout",
          "streaming",
          "memory",
          "conflicts",
          "cost");

  private Benchmarks() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> groups =
        args.length == 0 || args[0].equals("all") ? GROUPS : List.of(args[0].split(",", -1));
    if (!GROUPS.containsAll(groups)) {
      throw new IllegalArgumentException("The groups are " + GROUPS + ", not " + groups);
    }
    System.out.println(
        "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
    for (String group : groups) {
      Path scratch = Files.createDirectories(Path.of("target", "benchmarks", group));
      switch (group) {
        case "reads" -> PageReads.run();
        case "calls" -> SingleCalls.run();
        case "profile" -> Profiles.run(scratch);
        case "mapping" -> new Contenders().mapping();
        case "cold" -> ColdStart.run(scratch);
        case "generation" -> Generation.run(scratch);
        case "fanout" -> new FanOut().run();
        case "streaming" -> Streaming.run();
        case "memory" -> Memory.run();
        case "conflicts" -> Conflicts.run();
        default -> Costs.run();
      }
    }
  }
}
