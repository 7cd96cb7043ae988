package dev.dynaloom.benchmarks;

import java.util.Collections;
import java.util.Locale;

/** Prints results as the rows of a Markdown table. */
final class Scoreboard {
  private Scoreboard() {}

  static void heading(String title, String... columns) {
    System.out.println("\n## " + title + "\n");
    row(columns);
    row(Collections.nCopies(columns.length, "---").toArray(String[]::new));
  }

  static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static void ratios(String title) {
    heading(title, "Measure", "Ratio", "Target", "Met", "Medians");
  }

  static void atLeast(String measure, Samples ratio, double target, String medians) {
    row(
        measure,
        ratio.asRatio(),
        "at least " + target,
        ratio.median() >= target ? "yes" : "NO",
        medians);
  }

  static void atMost(String measure, Samples ratio, double target, String medians) {
    row(
        measure,
        ratio.asRatio(),
        "at most " + target,
        ratio.median() <= target ? "yes" : "NO",
        medians);
  }

  static String duration(double nanos) {
    return nanos < 1e4
        ? String.format(Locale.ROOT, "%.0f ns", nanos)
        : nanos < 1e7
            ? String.format(Locale.ROOT, "%.0f us", nanos / 1e3)
            : String.format(Locale.ROOT, "%.0f ms", nanos / 1e6);
  }

  static String durations(Samples first, Samples second) {
    return duration(first.median()) + ", " + duration(second.median());
  }

  /** A ratio that has no target, and explains another. */
  static void aside(String measure, Samples first, Samples second) {
    row(measure, first.over(second).asRatio(), "", "", durations(first, second));
  }
}
