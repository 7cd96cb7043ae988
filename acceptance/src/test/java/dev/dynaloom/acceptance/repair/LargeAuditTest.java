package dev.dynaloom.acceptance.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.evolution.first.GuildTable;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Run with {@code -Daudit.rows=1000000 -Xmx256m} to see that memory does not grow with the table.
 */
class LargeAuditTest {
  /** Just more than an audit keeps by name. */
  private static final long ROWS = Long.getLong("audit.rows", 50_100);

  private static final AttributeValue TEXT = AttributeValue.fromS("x");
  private static final AttributeValue ONE = AttributeValue.fromN("1");

  @Test
  void keepsTheFirstFindingsAndCountsTheRest() {
    GuildTable db = GuildTable.on(new ComputedTable(ROWS, "Flag", id -> Map.of("colour", TEXT)));

    for (AuditReport report : List.of(db.audit(), db.repair())) {
      assertThat(report.findings())
          .hasSize(10_000)
          .allMatch(finding -> finding.kind() == Finding.Kind.UNREADABLE);
      assertThat(report.findingCount()).isEqualTo(ROWS);
      assertThat(report.toString()).contains(" and " + (ROWS - 10_000) + " more");
    }
  }

  @Test
  void findsEveryWrongCountAmongMoreNodesThanItKeeps() {
    ComputedTable table =
        new ComputedTable(
            ROWS,
            "User",
            id -> {
              Map<String, AttributeValue> row = new HashMap<>(Map.of("name", TEXT, "city", TEXT));
              if (id % 1000 != 0) {
                row.put("_edges", ONE);
              }
              return row;
            });

    AuditReport report = GuildTable.on(table).audit();

    assertThat(report.findings()).allMatch(finding -> finding.kind() == Finding.Kind.WRONG_COUNT);
    assertThat(report.findingCount()).isEqualTo(ROWS - (ROWS + 999) / 1000);
  }

  @Test
  void hasNoMoreRequestsInFlightThanTheParallelism() {
    for (int parallelism : List.of(1, 4, 9)) {
      ComputedTable table =
          new ComputedTable(80, "Desk", id -> Map.of("priority", AttributeValue.fromS("LOW")));
      table.latency = Duration.ofMillis(3);

      AuditReport report =
          GuildTable.on(table, TableOptions.defaults().withParallelism(parallelism)).audit();

      assertThat(report.findings())
          .filteredOn(finding -> finding.kind() == Finding.Kind.MISSING_ROW)
          .hasSize(80);
      assertThat(table.mostInFlight).hasValueBetween(1, parallelism);
    }
  }
}
