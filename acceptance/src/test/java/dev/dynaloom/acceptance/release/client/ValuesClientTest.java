// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Festival.Fan;
import dev.dynaloom.acceptance.release.Festival.Person;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.BudgetExceededException;
import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.ItemException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.RecordsLostException;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.VersionConflictException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Makes and reads each result, option and failure, as a unit test with a mocked table would. */
class ValuesClientTest {
  private static final PersonKey KEY = PersonKey.of(1);
  private final RuntimeException cause = new IllegalStateException("cause");

  @Test
  void results() {
    ResultPage<Person> page = ResultPage.of(List.of(ADA), "next");
    assertThat(new ResultPage<>(page.items(), page.cursor())).isEqualTo(page);
    assertThat(Snapshot.of(Map.of(KEY, Optional.of(ADA))).get(KEY)).contains(ADA);

    EdgeCounts counts =
        new EdgeCounts(6, Map.of(Fan.class, 1L), Map.of(Fan.class, 2L), Map.of(Fan.class, 3L));
    assertThat(List.of(counts.from(Fan.class), counts.to(Fan.class), counts.via(Fan.class)))
        .containsExactly(1L, 2L, 3L);
    assertThat(new EdgeCounts(counts.total(), counts.from(), counts.to(), counts.via()))
        .isEqualTo(counts);

    HistoryEntry<Person> old =
        new HistoryEntry<>(
            1, HistoryEntry.Kind.WRITTEN, ADA, NOW, Optional.of("who"), Optional.of("why"));
    assertThat(
            new HistoryEntry<>(
                old.version(), old.kind(), old.value(), old.at(), old.author(), old.reason()))
        .isEqualTo(old);

    Explanation plan =
        new Explanation(
            "p",
            "Query",
            Optional.of("i"),
            List.of("k"),
            Optional.of("f"),
            Optional.empty(),
            List.of());
    assertThat(
            new Explanation(
                plan.pattern(),
                plan.operation(),
                plan.index(),
                plan.keyConditions(),
                plan.filter(),
                plan.localFilter(),
                plan.requests()))
        .isEqualTo(plan);
  }

  @Test
  void events() {
    ChangeEvent<Person> change =
        new ChangeEvent<>(
            ChangeEvent.Kind.DELETED, KEY, Optional.of(ADA), Optional.empty(), NOW, "1");
    assertThat(
            new ChangeEvent<>(
                change.kind(),
                change.key(),
                change.before(),
                change.after(),
                change.at(),
                change.sequenceNumber()))
        .isEqualTo(change);

    RequestEvent call = new RequestEvent("p", "Query", Duration.ZERO, 1, 0.5, Optional.empty());
    assertThat(
            new RequestEvent(
                call.name(),
                call.operation(),
                call.duration(),
                call.retries(),
                call.capacityUnits(),
                call.failure()))
        .isEqualTo(call);

    RebuildResult rebuilt = new RebuildResult(1, 2, 3);
    assertThat(
            List.of(rebuilt.itemsCorrected(), rebuilt.groupsCorrected(), rebuilt.groupsUnchecked()))
        .containsExactly(1L, 2L, 3L);
  }

  @Test
  void auditsAndMigrations() {
    Finding found = new Finding(Finding.Kind.DUPLICATE, "t", "pk", "sk", "m");
    assertThat(
            new Finding(
                found.kind(), found.type(), found.partitionKey(), found.sortKey(), found.message()))
        .isEqualTo(found);
    AuditReport audit = new AuditReport(1, List.of(found), List.of());
    assertThat(new AuditReport(audit.rows(), audit.findings(), audit.mended())).isEqualTo(audit);

    TableDifference off = new TableDifference(TableDifference.Kind.TTL_OFF, "s", "m");
    assertThat(new TableDifference(off.kind(), off.subject(), off.message())).isEqualTo(off);
    MigrationPlan plan = new MigrationPlan(List.of("step"), List.of(off), 1, 2, 3);
    assertThat(
            new MigrationPlan(
                plan.steps(), plan.obstacles(), plan.rows(), plan.readUnits(), plan.writeUnits()))
        .isEqualTo(plan);
    MigrationProgress far = new MigrationProgress("step", 2, 1);
    assertThat(new MigrationProgress(far.step(), far.rowsScanned(), far.rowsMended()))
        .isEqualTo(far);
    MigrationResult end =
        new MigrationResult(MigrationResult.Status.UNRESOLVED, 2, 1, List.of(found));
    assertThat(
            new MigrationResult(
                end.status(), end.rowsScanned(), end.rowsMended(), end.unresolved()))
        .isEqualTo(end);
  }

  @Test
  void constants() {
    assertThat(ChangeEvent.Kind.values())
        .contains(
            ChangeEvent.Kind.CREATED,
            ChangeEvent.Kind.UPDATED,
            ChangeEvent.Kind.DELETED,
            ChangeEvent.Kind.EXPIRED);
    assertThat(HistoryEntry.Kind.values())
        .contains(HistoryEntry.Kind.WRITTEN, HistoryEntry.Kind.DELETED, HistoryEntry.Kind.DRAFT);
    assertThat(MigrationResult.Status.values())
        .contains(
            MigrationResult.Status.COMPLETE,
            MigrationResult.Status.AWAITING_FINAL_PASS,
            MigrationResult.Status.AWAITING_OTHER_WORKERS,
            MigrationResult.Status.UNRESOLVED);
    assertThat(Finding.Kind.values())
        .contains(
            Finding.Kind.MISSING_ROW,
            Finding.Kind.UNEQUAL_ROW,
            Finding.Kind.ORPHANED_ROW,
            Finding.Kind.STALE_KEYS,
            Finding.Kind.STALE_COPY,
            Finding.Kind.DANGLING_EDGE,
            Finding.Kind.WRONG_COUNT,
            Finding.Kind.UNCHECKED_COUNT,
            Finding.Kind.UNFINISHED_WORK,
            Finding.Kind.DUPLICATE,
            Finding.Kind.UNREADABLE);
    assertThat(TableDifference.Kind.values())
        .contains(
            TableDifference.Kind.TABLE_MISSING,
            TableDifference.Kind.KEYS_DIFFER,
            TableDifference.Kind.INDEX_MISSING,
            TableDifference.Kind.INDEX_NOT_ACTIVE,
            TableDifference.Kind.INDEX_DIFFERS,
            TableDifference.Kind.TTL_OFF,
            TableDifference.Kind.TTL_DIFFERS,
            TableDifference.Kind.STREAM_OFF,
            TableDifference.Kind.STREAM_DIFFERS,
            TableDifference.Kind.BACKFILL_UNFINISHED);
  }

  @Test
  void settings() {
    Consumer<RequestEvent> listener = event -> {};
    TableOptions table =
        TableOptions.defaults()
            .withTableName("t")
            .withClock(Clock.systemUTC())
            .withListener(listener)
            .withRetries(2, Duration.ZERO)
            .withParallelism(3);
    assertThat(
            List.<Object>of(
                table.tableName(),
                table.clock(),
                table.listener(),
                table.maxAttempts(),
                table.firstBackoff(),
                table.parallelism()))
        .containsExactly(
            Optional.of("t"), Clock.systemUTC(), Optional.of(listener), 2, Duration.ZERO, 3);

    Consumer<MigrationProgress> progress = step -> {};
    MigrationOptions run =
        MigrationOptions.defaults()
            .withOldWritersStopped()
            .withoutTableChanges()
            .withRowsPerSecond(5)
            .withWorker(1, 2)
            .withProgress(progress);
    assertThat(
            List.<Object>of(
                run.oldWritersStopped(),
                run.changesTable(),
                run.rowsPerSecond(),
                run.worker(),
                run.workers(),
                run.progress()))
        .containsExactly(true, false, 5, 1, 2, progress);
  }

  @Test
  void equalRangesMatch() {
    assertThat(KeyRange.between("a", "b"))
        .isEqualTo(KeyRange.between("a", "b"))
        .isNotEqualTo(KeyRange.between("a", "c"));
    assertThat(KeyRange.above(new byte[] {1}))
        .isEqualTo(KeyRange.above(new byte[] {1}))
        .isNotEqualTo(KeyRange.below(new byte[] {1}));
  }

  @Test
  void failures() {
    List<ItemException> ofItems =
        List.of(
            new AlreadyExistsException(KEY, "m"),
            new ConditionFailedException(KEY, "m"),
            new HasEdgesException(KEY, "m"),
            new NotFoundException(KEY, "m"),
            new OutdatedCodeException(KEY, "m"),
            new UniqueViolationException(KEY, "email", "m"),
            new VersionConflictException(KEY, "m"));
    assertThat(ofItems).extracting(ItemException::key).allMatch(KEY::equals);

    List<DynaloomException> plain =
        List.of(
            new DynaloomException("m"),
            new BackfillIncompleteException("m"),
            new ContentionException("m"),
            new InvalidCursorException("m"),
            new TooLargeException("m"),
            new BudgetExceededException("m"),
            new OutcomeUnknownException("m"),
            new RecordsLostException("m"),
            new UnreadableItemException("m"));
    assertThat(plain).extracting(Throwable::getMessage).containsOnly("m");

    List<DynaloomException> caused =
        List.of(
            new DynaloomException("m", cause),
            new ContentionException("m", cause),
            new MissingTableException("m", cause),
            new TooLargeException("m", cause),
            new OutcomeUnknownException("m", cause),
            new UnreadableItemException("m", cause));
    assertThat(caused).extracting(Throwable::getCause).containsOnly(cause);

    assertThat(new UniqueViolationException(KEY, "email", "m").field()).isEqualTo("email");
    assertThat(new BatchException(Map.of(KEY, cause)).failures()).containsEntry(KEY, cause);
    assertThat(new ChangeFailedException("7", "m", cause).sequenceNumber()).isEqualTo("7");
  }
}
