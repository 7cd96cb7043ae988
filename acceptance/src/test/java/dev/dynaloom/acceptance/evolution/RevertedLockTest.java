package dev.dynaloom.acceptance.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.evolution.second.Guild;
import dev.dynaloom.acceptance.evolution.second.GuildTable;
import dev.dynaloom.acceptance.evolution.second.UserKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** A revision that a reverted lock used, and a later lock uses again, is not taken for that one. */
@EngineTest
class RevertedLockTest {
  private static final MigrationOptions EARLY = MigrationOptions.defaults();
  private static final MigrationOptions FINAL = EARLY.withOldWritersStopped();
  private static final Guild.User ANN = new Guild.User(1, "Ann", "York");

  private Sandbox sandbox;
  private dev.dynaloom.acceptance.evolution.reverted.GuildTable reverted;
  private GuildTable db;

  @BeforeEach
  void deployTheReleaseThatIsReverted(Sandbox sandbox) {
    this.sandbox = sandbox;
    dev.dynaloom.acceptance.evolution.first.GuildTable.on(sandbox.client(), sandbox.name())
        .createTable();
    reverted =
        dev.dynaloom.acceptance.evolution.reverted.GuildTable.on(sandbox.client(), sandbox.name());
    reverted
        .user()
        .create(new dev.dynaloom.acceptance.evolution.reverted.Guild.User(1, "Ann", "York"));
    reverted
        .user()
        .create(new dev.dynaloom.acceptance.evolution.reverted.Guild.User(2, "Ben", "Hull"));
    reverted.likes().link(new dev.dynaloom.acceptance.evolution.reverted.Guild.Likes(1, 2, 5));
    db = GuildTable.on(sandbox.client(), sandbox.name());
  }

  @Test
  void verifyAndReadsNoticeItsBackfill() {
    reverted.migrate().run(FINAL);

    assertThatThrownBy(() -> db.user().byName("Ann").list())
        .isInstanceOf(BackfillIncompleteException.class);
    assertThatThrownBy(() -> db.user().edgeCounts(UserKey.of(1)))
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(db.verify())
        .filteredOn(difference -> difference.message().contains("reverted"))
        .extracting(TableDifference::subject)
        .containsExactly("Likes", "User");
  }

  @Test
  void aMigrationTakesOverItsRowsThoughTheirStampsAreEqualOrHigher() {
    reverted.migrate().run(FINAL);
    assertThatThrownBy(() -> db.user().put(ANN)).isInstanceOf(OutdatedCodeException.class);
    assertThat(db.migrate().run(EARLY).status())
        .isEqualTo(MigrationResult.Status.AWAITING_FINAL_PASS);

    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.verify()).isEmpty();
    assertThat(db.user().byName("Ann").list()).containsExactly(ANN);
    assertThat(db.user().edgeCounts(UserKey.of(2)).total()).isOne();
    assertThat(db.audit().findings()).isEmpty();
    assertThat(sandbox.keys()).noneMatch(key -> key.contains("_unique"));
    db.user().put(ANN);
    assertThat(reverted.verify()).extracting(TableDifference::subject).contains("Likes", "User");
  }

  @Test
  void twoWorkersCanShareThatMigration() {
    reverted.migrate().run(FINAL);

    db.migrate().run(FINAL.withWorker(0, 2));

    assertThat(db.migrate().run(FINAL.withWorker(1, 2)).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void aFinalPassDoesNotPassOverRowsWithAHigherRevision() {
    MigrationResult result = db.migrate().run(FINAL);

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(result.unresolved())
        .filteredOn(finding -> finding.type().equals("User"))
        .hasSize(2)
        .allMatch(finding -> finding.message().contains("written by newer code"));
  }

  @Test
  void linksOfAReleaseThatWasNeverMigratedAreCounted() {
    sandbox.rawClient().deleteTable(table -> table.tableName(sandbox.name()));
    dev.dynaloom.acceptance.evolution.first.GuildTable.on(sandbox.client(), sandbox.name())
        .createTable();
    createUsersWithTheFirstRelease();
    reverted.likes().link(new dev.dynaloom.acceptance.evolution.reverted.Guild.Likes(1, 2, 5));

    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.user().edgeCounts(UserKey.of(2)).total()).isOne();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aChangeThatLandsAgainIsBackfilledAgain() {
    sandbox.rawClient().deleteTable(table -> table.tableName(sandbox.name()));
    db.createTable();
    createUsersWithTheFirstRelease().migrate().run(FINAL);

    GuildTable again = GuildTable.on(sandbox.client(), sandbox.name());

    assertThatThrownBy(() -> again.user().byName("Ann").list())
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(reverted.verify()).anyMatch(difference -> difference.message().contains("reverted"));
    assertThat(again.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(again.user().byName("Ann").list()).containsExactly(ANN);
  }

  @Test
  void theRecordOfANewTableHasTheFingerprints() {
    sandbox.rawClient().deleteTable(table -> table.tableName(sandbox.name()));
    db.createTable();

    assertThat(sandbox.operationsOf(() -> assertThat(db.verify()).isEmpty()))
        .doesNotContain("Scan");
    assertThatThrownBy(() -> reverted.user().byCity("York").list())
        .isInstanceOf(BackfillIncompleteException.class);
  }

  @Test
  void aRoleThatMayNotReadCreatesATableWithItsRecord() {
    sandbox.rawClient().deleteTable(table -> table.tableName(sandbox.name()));

    GuildTable.on(
            sandbox.client(Faults.failing(GetItemRequest.class::isInstance, Faults::denied)),
            sandbox.name())
        .createTable();

    assertThat(db.verify()).isEmpty();
  }

  @Test
  void aModelThatNeverChangedDoesNotReadTheRecord() {
    assertThat(
            sandbox.operationsOf(
                dev.dynaloom.acceptance.evolution.first.GuildTable.on(
                        sandbox.client(), sandbox.name())
                    ::verify))
        .doesNotContain("GetItem", "Scan");
  }

  private dev.dynaloom.acceptance.evolution.first.GuildTable createUsersWithTheFirstRelease() {
    var first =
        dev.dynaloom.acceptance.evolution.first.GuildTable.on(sandbox.client(), sandbox.name());
    first.user().create(new dev.dynaloom.acceptance.evolution.first.Guild.User(1, "Ann", "York"));
    first.user().create(new dev.dynaloom.acceptance.evolution.first.Guild.User(2, "Ben", "Hull"));
    return first;
  }
}
