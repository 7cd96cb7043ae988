package dev.dynaloom.acceptance.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.evolution.after.Credit;
import dev.dynaloom.acceptance.evolution.after.EmbargoKey;
import dev.dynaloom.acceptance.evolution.after.PressTable;
import dev.dynaloom.acceptance.evolution.after.StoryTotal;
import dev.dynaloom.acceptance.evolution.after.WriterKey;
import dev.dynaloom.acceptance.evolution.before.Bookmark;
import dev.dynaloom.acceptance.evolution.before.Embargo;
import dev.dynaloom.acceptance.evolution.before.Licence;
import dev.dynaloom.acceptance.evolution.before.Story;
import dev.dynaloom.acceptance.evolution.before.Writer;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a migration calls complete is complete, also for changes that move no key. */
@EngineTest
class InheritedRowsTest {
  private dev.dynaloom.acceptance.evolution.before.PressTable old;
  private PressTable db;

  @BeforeEach
  void deployBothReleases(Sandbox sandbox) {
    old = dev.dynaloom.acceptance.evolution.before.PressTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    old.writer().create(new Writer(1, "Mary Ann Evans"));
    old.story().create(new Story(1, 300));
    old.story().create(new Story(2, 500));
    db = PressTable.on(sandbox.client(), sandbox.name());
  }

  @Test
  void aNewAggregateIsRefusedUntilItHoldsTheStoredItems() {
    assertThatThrownBy(() -> db.story().total()).isInstanceOf(BackfillIncompleteException.class);
  }

  @Test
  void aMigrationCountsTheStoredItemsIntoANewAggregate() {
    migrate();

    StoryTotal total = db.story().total().orElseThrow();
    assertThat(total.count()).isEqualTo(2);
    assertThat(total.wordsSum()).asString().isEqualTo("800");
  }

  @Test
  void aCopyOnANewEdgeCatchesUpWithARenameByOldCode() {
    db.credit().link(new Credit(1, 1, null));
    old.writer().put(new Writer(1, "George Eliot"));

    migrate();

    assertThat(db.credit().from(WriterKey.of(1)).list())
        .extracting(Credit::name)
        .containsExactly("George Eliot");
  }

  @Test
  void linksThatAreNotYetCountedAreNeitherOverlookedNorLeftDangling() {
    old.bookmark().link(new Bookmark(1, 2));
    WriterKey writer = WriterKey.of(1);

    assertThatThrownBy(() -> db.writer().edgeCounts(writer))
        .isInstanceOf(BackfillIncompleteException.class);
    assertThatThrownBy(() -> db.writer().deleteWithEdges(writer))
        .isInstanceOf(BackfillIncompleteException.class);

    migrate();
    assertThat(db.writer().edgeCounts(writer).total()).isEqualTo(1);
    db.writer().deleteWithEdges(writer);
    assertThat(db.bookmark().from(writer).list()).isEmpty();
  }

  @Test
  void aTypeThatNoLongerExpiresIsNotDeletedByDynamoDb(Sandbox sandbox) {
    old.licence().create(new Licence(1, "CC0", Instant.now().plus(Duration.ofDays(1))));
    assertThat(sandbox.rows()).filteredOn(row -> row.containsKey("_ttl")).hasSize(2);

    migrate();

    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("_ttl"));
    assertThat(db.licence().getByCode("CC0")).isPresent();
  }

  @Test
  void norIsItsHistory(Sandbox sandbox) {
    old.embargo().create(new Embargo(1, 0, Instant.now().plus(Duration.ofDays(1))));
    assertThat(sandbox.rows()).filteredOn(row -> row.containsKey("_ttl")).hasSize(2);

    migrate();

    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("_ttl"));
    assertThat(db.embargo().history(EmbargoKey.of(1)).list()).hasSize(1);
  }

  private void migrate() {
    MigrationResult result = db.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
    assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.audit().findings()).isEmpty();
  }
}
