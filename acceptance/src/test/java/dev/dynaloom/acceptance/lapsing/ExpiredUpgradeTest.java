package dev.dynaloom.acceptance.lapsing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.lapsing.before.Passes.DayPass;
import dev.dynaloom.acceptance.lapsing.before.PassesTable;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class ExpiredUpgradeTest {
  /**
   * The stream shows such a row when DynamoDB removes it, which may be after the upgrade is
   * finished.
   */
  @Test
  void anExpiredValueIsUpgradedAndDoesNotTakeItsGuardBack(Sandbox sandbox) {
    PassesTable old = PassesTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    old.dayPass().create(new DayPass(1, "A1", 250, Instant.now().minusSeconds(60)));
    old.dayPass().create(new DayPass(2, "A1", 325, Instant.now().plusSeconds(3600)));
    var db = dev.dynaloom.acceptance.lapsing.after.PassesTable.on(sandbox.client(), sandbox.name());

    MigrationResult result = db.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

    assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(new RawRows(sandbox).ofKind("DayPass"))
        .extracting(row -> row.get("pounds"))
        .containsExactlyInAnyOrder(AttributeValue.fromN("2.5"), AttributeValue.fromN("3.25"));
    assertThat(db.dayPass().getBySeat("A1").orElseThrow().id()).isEqualTo(2);
    assertThat(db.audit().findings()).isEmpty();
  }
}
