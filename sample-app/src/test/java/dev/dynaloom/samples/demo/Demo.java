package dev.dynaloom.samples.demo;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Runs worked examples on the local engine: {@code mvn -q -pl sample-app -am test-compile
 * -Ddemo=orders}.
 */
public final class Demo {
  private Demo() {}

  public static void main(String[] args) {
    System.exit(run(args.length == 0 ? "" : args[0], System.out));
  }

  /** Returns the exit status. */
  static int run(String choice, PrintStream out) {
    List<WorkedExample> chosen =
        Stream.of(WorkedExample.values())
            .filter(
                example ->
                    Stream.of("all", example.name(), String.valueOf(example.number()))
                        .anyMatch(choice.strip()::equalsIgnoreCase))
            .toList();
    if (!chosen.isEmpty()) {
      chosen.forEach(new Printer(out)::print);
      return 0;
    }
    // Maven gives a bare -Ddemo the value true.
    boolean asksForList = List.of("", "true", "list", "help").contains(choice);
    if (!asksForList) {
      out.printf("There is no example '%s'.%n", choice);
    }
    out.println("Give -Ddemo= a name, a number, or all:");
    for (WorkedExample example : WorkedExample.values()) {
      out.printf(
          "  %2d %-11s %s%n",
          example.number(), example.name().toLowerCase(Locale.ROOT), example.title());
    }
    return asksForList ? 0 : 2;
  }
}
