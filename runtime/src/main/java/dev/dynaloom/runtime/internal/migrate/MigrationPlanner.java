package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.rows.BackfillUnits;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.LiveTable;
import dev.dynaloom.runtime.internal.table.TableComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** Says what a migration would do, and what it would cost at most. */
public final class MigrationPlanner {
  static final String NAME = "migrate";
  static final String AGGREGATES_STEP =
      "In the final pass, rebuild the aggregates, at further cost";

  private MigrationPlanner() {}

  public static Op<MigrationPlan> plan(Session session) {
    return TableComparison.verify(session, NAME)
        .then(
            differences ->
                new LiveTable(session, NAME)
                    .describe()
                    .map(
                        table -> {
                          long rows = table.map(TableDescription::itemCount).orElse(0L);
                          long bytes = table.map(TableDescription::tableSizeBytes).orElse(0L);
                          return plan(session, differences, rows, bytes);
                        }));
  }

  static List<TableDifference> obstacles(List<TableDifference> differences) {
    return differences.stream()
        .filter(
            difference ->
                step(difference).isEmpty()
                    && difference.kind() != TableDifference.Kind.BACKFILL_UNFINISHED)
        .toList();
  }

  private static Set<String> unfinishedTypes(List<TableDifference> differences) {
    return differences.stream()
        .filter(difference -> difference.kind() == TableDifference.Kind.BACKFILL_UNFINISHED)
        .map(TableDifference::subject)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The change to the table itself that removes a difference, if there is one. */
  static Optional<String> step(TableDifference difference) {
    return Optional.ofNullable(
        switch (difference.kind()) {
          case INDEX_MISSING -> "Add index " + difference.subject() + " and wait for it";
          case INDEX_NOT_ACTIVE -> "Wait for index " + difference.subject();
          case TTL_OFF -> "Switch on time to live for " + difference.subject();
          case STREAM_OFF -> "Switch on the stream";
          default -> null;
        });
  }

  /** Whether one of the types has an aggregate that a final pass counts again. */
  static boolean hasAggregates(Session session, Set<String> types) {
    return session.layout().aggregates().stream()
        .anyMatch(
            aggregate ->
                types.contains(aggregate.source())
                    && BackfillUnits.recounts(session.layout(), aggregate));
  }

  static String backfillStep(Set<String> types) {
    return "Scan the table, and bring the rows of " + String.join(", ", types) + " up to date";
  }

  private static MigrationPlan plan(
      Session session, List<TableDifference> differences, long rows, long bytes) {
    List<String> steps =
        new ArrayList<>(
            differences.stream().flatMap(difference -> step(difference).stream()).toList());
    Set<String> types = unfinishedTypes(differences);
    long newIndexes =
        differences.stream()
            .filter(difference -> difference.kind() == TableDifference.Kind.INDEX_MISSING)
            .count();
    if (!types.isEmpty()) {
      steps.add(backfillStep(types));
    }
    if (hasAggregates(session, types)) {
      steps.add(AGGREGATES_STEP);
    }
    BackfillUnits units = BackfillUnits.ofTable(session.layout(), types, newIndexes, rows, bytes);
    return new MigrationPlan(steps, obstacles(differences), rows, units.reads(), units.writes());
  }
}
