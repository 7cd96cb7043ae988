package dev.dynaloom.acceptance.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.evolution.first.Guild;
import dev.dynaloom.acceptance.evolution.first.GuildTable;
import dev.dynaloom.acceptance.evolution.first.VisitKey;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Findings about values that are stored whole, and that only their owner can change. */
@EngineTest
class LastingFindingsTest {
  private static final VisitKey VISIT = VisitKey.of(1);

  private GuildTable db;
  private RawRows rows;

  @BeforeEach
  void storeAVisit(Sandbox sandbox) {
    db = GuildTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.visit().create(new Guild.Visit(1, "home", null));
    rows = new RawRows(sandbox);
  }

  @Test
  void aValueWhoseGroupsKeyIsTooLong() {
    rows.set(VISIT, "page", AttributeValue.fromS("x".repeat(3000)));

    AuditReport report = db.repair();

    assertThat(report.mended()).isEmpty();
    assertThat(report.findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.NOT_AGGREGATED);
    assertThat(report.findings().get(0).message())
        .contains("Visit.aggregate.perPage", "the limit is");
    db.visit().update(VISIT, visit -> visit.page("home"));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anExpiryThatDynamoDbIgnores() {
    long sixYearsAgo = Instant.now().minus(Duration.ofDays(6 * 365)).getEpochSecond();
    for (AttributeValue expiry :
        List.of(number(0), number(-1), number(sixYearsAgo), AttributeValue.fromS("1700000000"))) {
      rows.set(VISIT, "_ttl", expiry);

      assertThat(db.repair().findings())
          .as("%s", expiry)
          .extracting(Finding::kind)
          .containsExactly(Finding.Kind.NEVER_REMOVED);
    }
    db.visit().delete(VISIT);
    assertThat(rows.get(VISIT)).isEmpty();
  }

  @Test
  void anExpiryThatDynamoDbWillActOnIsNoFinding() {
    rows.set(VISIT, "_ttl", number(Instant.now().minus(Duration.ofDays(4 * 365)).getEpochSecond()));

    assertThat(db.audit().findings()).isEmpty();
  }

  private static AttributeValue number(long value) {
    return AttributeValue.fromN(Long.toString(value));
  }
}
