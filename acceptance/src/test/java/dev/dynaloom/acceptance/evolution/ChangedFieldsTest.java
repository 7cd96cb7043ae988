package dev.dynaloom.acceptance.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.evolution.second.Guild;
import dev.dynaloom.acceptance.evolution.second.GuildTable;
import dev.dynaloom.acceptance.evolution.second.TaskKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Rows that a changed model cannot read, or would not find, are listed or put right. */
@EngineTest
class ChangedFieldsTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();
  private static final dev.dynaloom.acceptance.evolution.first.Guild.Priority LOWEST =
      dev.dynaloom.acceptance.evolution.first.Guild.Priority.LOWEST;

  private dev.dynaloom.acceptance.evolution.first.GuildTable old;
  private GuildTable db;

  @BeforeEach
  void deployBothReleases(Sandbox sandbox) {
    old = dev.dynaloom.acceptance.evolution.first.GuildTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    db = GuildTable.on(sandbox.client(), sandbox.name());
  }

  @Test
  void aMigrationListsTheRowsThatHoldARemovedConstant() {
    old.flag()
        .create(
            new dev.dynaloom.acceptance.evolution.first.Guild.Flag(
                1, dev.dynaloom.acceptance.evolution.first.Guild.Colour.RED));
    old.flag()
        .create(
            new dev.dynaloom.acceptance.evolution.first.Guild.Flag(
                2, dev.dynaloom.acceptance.evolution.first.Guild.Colour.BLUE));

    MigrationResult result = db.migrate().run(FINAL);

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(result.unresolved())
        .extracting(Finding::kind, Finding::partitionKey)
        .containsExactly(tuple(Finding.Kind.UNREADABLE, "Flag#2"));
    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Flag");

    db.flag().put(new Guild.Flag(2, Guild.Colour.RED));
    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.verify()).isEmpty();
  }

  @Test
  void aRepairStoresAnewANameThatAConverterMapsInAKeyAWhenOrAGuard() {
    storeTheOldName();
    assertThat(db.audit().findings())
        .extracting(Finding::kind, Finding::type)
        .containsExactly(
            tuple(Finding.Kind.OUTDATED_VALUE, "Chore"),
            tuple(Finding.Kind.OUTDATED_VALUE, "Desk"),
            tuple(Finding.Kind.OUTDATED_VALUE, "Task"));

    AuditReport report = db.repair();

    assertThat(report.mended()).hasSize(3);
    assertThat(report.findings()).isEmpty();
    db.migrate().run(FINAL);
    assertAllAreFoundAsLow();
  }

  @Test
  void aRepairLeavesANameThatNewerCodeOfItsOwnRevisionMayHaveStored(Sandbox sandbox) {
    db.task().create(new Guild.Task(1, 0, Guild.Priority.LOW));
    Map<String, AttributeValue> row =
        new HashMap<>(
            sandbox.rows().stream()
                .filter(each -> each.containsKey("priority"))
                .findFirst()
                .orElseThrow());
    row.put("priority", AttributeValue.fromS("LOWEST"));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));

    assertThat(db.repair().findings())
        .anyMatch(finding -> finding.message().contains("newer code may have written it"));

    assertThat(
            old.task()
                .getConsistent(dev.dynaloom.acceptance.evolution.first.TaskKey.of(1))
                .orElseThrow()
                .priority())
        .isEqualTo(LOWEST);
  }

  @Test
  void soDoesAMigration() {
    storeTheOldName();
    assertThat(db.verify()).extracting(TableDifference::subject).contains("Chore", "Desk", "Task");

    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertAllAreFoundAsLow();
  }

  @Test
  void aWriterThatComesFirstKeepsItsValue(Sandbox sandbox) {
    old.task().create(new dev.dynaloom.acceptance.evolution.first.Guild.Task(1, 0, LOWEST));
    Runnable rival =
        () -> db.task().update(TaskKey.of(1), task -> task.priority(Guild.Priority.HIGH));

    GuildTable.on(sandbox.client(Faults.before(Faults.first(Faults.WRITE), rival)), sandbox.name())
        .repair();

    assertThat(db.task().get(TaskKey.of(1))).contains(new Guild.Task(1, 2, Guild.Priority.HIGH));
  }

  @Test
  void anIdAndATakenUniqueValueAreLeftToTheUser() {
    old.lane().create(new dev.dynaloom.acceptance.evolution.first.Guild.Lane(LOWEST));
    old.desk().create(new dev.dynaloom.acceptance.evolution.first.Guild.Desk(1, LOWEST));
    old.desk()
        .create(
            new dev.dynaloom.acceptance.evolution.first.Guild.Desk(
                2, dev.dynaloom.acceptance.evolution.first.Guild.Priority.LOW));

    AuditReport report = db.repair();

    assertThat(report.mended()).isEmpty();
    assertThat(report.findings())
        .extracting(Finding::kind, Finding::partitionKey)
        .containsExactly(
            tuple(Finding.Kind.OUTDATED_VALUE, "Desk#1"),
            tuple(Finding.Kind.OUTDATED_VALUE, "Lane#LOWEST"));
    assertThat(report.findings().get(1).message())
        .contains("stored as LOWEST and would be written as LOW", "another id");
    assertThat(old.desk().getByPriority(LOWEST)).isPresent();
    assertThat(db.migrate().run(FINAL).unresolved())
        .extracting(Finding::type)
        .containsExactly("Desk", "Lane");
  }

  private void storeTheOldName() {
    old.task().create(new dev.dynaloom.acceptance.evolution.first.Guild.Task(1, 0, LOWEST));
    old.task()
        .create(
            new dev.dynaloom.acceptance.evolution.first.Guild.Task(
                2, 0, dev.dynaloom.acceptance.evolution.first.Guild.Priority.LOW));
    old.chore().create(new dev.dynaloom.acceptance.evolution.first.Guild.Chore(1, 7, LOWEST));
    old.desk().create(new dev.dynaloom.acceptance.evolution.first.Guild.Desk(1, LOWEST));
  }

  private void assertAllAreFoundAsLow() {
    Guild.Priority low = Guild.Priority.LOW;
    assertThat(db.task().byPriority(low).list())
        .containsExactly(new Guild.Task(1, 1, low), new Guild.Task(2, 1, low));
    assertThat(db.chore().minor(7).list()).containsExactly(new Guild.Chore(1, 7, low));
    assertThat(db.desk().getByPriority(low)).contains(new Guild.Desk(1, low));
    assertThat(db.audit().findings()).isEmpty();
  }
}
