package dev.dynaloom.acceptance.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.release.after.Crew;
import dev.dynaloom.acceptance.release.after.CrewTable;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** Revisions that release 0.1.0 made have no fingerprint, so only the rows can tell two apart. */
@EngineTest
class UnfingerprintedRecordTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();
  private static final Crew.Van VAN = new Crew.Van("V1", "red");

  private Sandbox sandbox;
  private CrewTable db;

  @BeforeEach
  void storeAValueWithoutTheRowThatThisLayoutNeeds(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = CrewTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.van().create(VAN);
    assertThat(db.verify()).isEmpty();
    assertThat(db.van().byColour("red").list()).containsExactly(VAN);
    RawRows rows = new RawRows(sandbox);
    rows.delete(RawRows.Key.of(rows.ofKind("Van.lookup.byColour").get(0)));
  }

  @Test
  void readsAreRefusedFromVerifyUntilAnyoneHasMigrated() {
    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Van");
    assertThatThrownBy(() -> db.van().byColour("red").list())
        .isInstanceOf(BackfillIncompleteException.class);

    CrewTable other = CrewTable.on(sandbox.client(), sandbox.name());
    assertThat(other.migrate().run(MigrationOptions.defaults()).status())
        .isEqualTo(MigrationResult.Status.AWAITING_FINAL_PASS);
    assertThat(other.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.van().byColour("red").list()).containsExactly(VAN);
    assertThat(db.verify()).isEmpty();
  }

  @Test
  void aKilledMigrationThatMendedTheSampleIsStillUnfinished() {
    CrewTable dying =
        CrewTable.on(
            sandbox.client(
                Faults.crashingAt(
                    request ->
                        request instanceof PutItemRequest put && put.item().containsKey("_pass"))),
            sandbox.name());
    assertThatThrownBy(() -> dying.migrate().run(FINAL)).isInstanceOf(Faults.Crash.class);
    db.repair();

    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Van");
  }

  @Test
  void aRoleThatMayNotScanCanStillVerify() {
    Interceptor denying = Faults.failing(ScanRequest.class::isInstance, Faults::denied);

    assertThat(CrewTable.on(sandbox.client(denying), sandbox.name()).verify()).isEmpty();
  }
}
