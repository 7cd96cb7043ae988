package dev.dynaloom.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What a migration would do. The figures rest on DynamoDB's count and size of the table, which can
 * be six hours old, and assume that every row needs rewriting.
 *
 * @param steps in order; none if the table is up to date
 * @param obstacles the differences that keep it from running
 */
public record MigrationPlan(
    List<String> steps,
    List<TableDifference> obstacles,
    long rows,
    long readUnits,
    long writeUnits) {
  /** Copies the lists. */
  public MigrationPlan {
    steps = List.copyOf(steps);
    obstacles = List.copyOf(obstacles);
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    obstacles.forEach(obstacle -> lines.add("Cannot run: " + obstacle.message()));
    for (int i = 0; i < steps.size(); i++) {
      lines.add((i + 1) + ". " + steps.get(i));
    }
    if (!steps.isEmpty()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "For %,d rows, up to about %,d read units and %,d write units.",
              rows,
              readUnits,
              writeUnits));
    }
    return lines.isEmpty() ? "The table is up to date." : String.join("\n", lines);
  }
}
