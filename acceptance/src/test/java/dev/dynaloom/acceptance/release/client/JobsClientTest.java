package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.Cloakroom.Coat;
import dev.dynaloom.acceptance.release02.CloakroomAsyncTable;
import dev.dynaloom.acceptance.release02.CloakroomTable;
import dev.dynaloom.acceptance.release02.CoatKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableJobProgress;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The calls that take as long as the table is large, with their options. */
@DynamoDbTest
class JobsClientTest {
  private static final Coat COAT = new Coat(1, 7, false, Instant.EPOCH, 5);

  @Test
  void blocking(TestTable table) {
    CloakroomTable db = CloakroomTable.on(table.client(), table.name());
    db.createTable();
    List<TableJobProgress> reports = new ArrayList<>();
    TableJobOptions job = TableJobOptions.defaults().withProgress(reports::add);

    TableLoadResult result = db.load(Stream.of(COAT), TableLoadOptions.defaults().withJob(job));

    assertThat(db.coat().get(CoatKey.of(1))).contains(COAT);
    assertThat(result).isEqualTo(new TableLoadResult(1, 0, 0, 0));
    assertThat(List.of(result.created(), result.replaced(), result.skipped(), result.failed()))
        .containsExactly(1L, 0L, 0L, 0L);
    assertThat(reports)
        .last()
        .isEqualTo(new TableJobProgress("Store the values", 1, 1))
        .extracting(TableJobProgress::step, TableJobProgress::seen, TableJobProgress::changed)
        .containsExactly("Store the values", 1L, 1L);
    assertThat(db.auditWith(job).isClean()).isTrue();
    assertThat(db.repairWith(job).mended()).isEmpty();
    assertThat(db.changeConsumer().rebuildAggregatesWith(job).itemsCorrected()).isOne();
    db.purge(CoatKey.of(1));
    assertThat(db.coat().getByPeg(7)).isEmpty();
  }

  @Test
  void withFutures(TestTable table) {
    CloakroomAsyncTable db = CloakroomAsyncTable.on(table.asyncClient(), table.name());
    db.createTable().join();

    assertThat(db.load(Stream.of(COAT), TableLoadOptions.defaults()).join().created()).isOne();
    assertThat(db.auditWith(TableJobOptions.defaults()).join().isClean()).isTrue();
    assertThat(db.repairWith(TableJobOptions.defaults()).join().mended()).isEmpty();
    db.purge(CoatKey.of(1)).join();
    assertThat(db.coat().getByPeg(7).join()).isEmpty();
  }

  @Test
  void optionsKeepWhatTheyAreGiven() {
    Consumer<TableJobProgress> listener = now -> {};
    BiConsumer<Object, RuntimeException> handler = (value, failure) -> {};
    TableJobOptions job =
        TableJobOptions.defaults()
            .withRowsPerSecond(5)
            .withTypes("Coat")
            .withWorker(1, 2)
            .withProgress(listener)
            .withSavedPlace("a");
    TableLoadOptions load =
        TableLoadOptions.defaults()
            .withJob(job)
            .withFailureHandler(handler)
            .withExisting(TableLoadOptions.Existing.SKIP);

    assertThat(
            List.of(
                job.rowsPerSecond(),
                job.types(),
                job.worker(),
                job.workers(),
                job.progress(),
                job.savedPlace()))
        .containsExactly(5, Set.of("Coat"), 1, 2, listener, Optional.of("a"));
    assertThat(List.of(load.job(), load.failureHandler(), load.existing()))
        .containsExactly(job, handler, TableLoadOptions.Existing.SKIP);
    assertThat(MigrationOptions.defaults().withJob(job).job()).isSameAs(job);
    assertThat(TableLoadOptions.Existing.values())
        .contains(TableLoadOptions.Existing.REFUSE, TableLoadOptions.Existing.REPLACE);
  }
}
