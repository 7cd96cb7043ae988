package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.migration.after.AccountKey;
import dev.dynaloom.acceptance.migration.after.ForumAsyncTable;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.runtime.Migration;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableJobProgress;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.UpdateTableRequest;

/** How a migration is planned, paced, shared and resumed. */
class MigrationRunTest extends ForumFixture {
  @Test
  void oneRunIsEnoughOnceOldCodeHasStopped() {
    addOldPosts(3);

    Migration migration = db.migrate();
    System.out.println(migration.plan());
    MigrationOptions options = MigrationOptions.defaults().withOldWritersStopped();
    MigrationResult result = migration.run(options.withRowsPerSecond(500));

    assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertUpToDate();
  }

  @Test
  void verifyListsWhatTheTableLacks() {
    assertThat(old.db().verify()).isEmpty();

    assertThat(db.verify())
        .extracting(TableDifference::kind, TableDifference::subject)
        .contains(
            tuple(TableDifference.Kind.INDEX_MISSING, "GSI2"),
            tuple(TableDifference.Kind.INDEX_MISSING, "GSI3"),
            tuple(TableDifference.Kind.STREAM_OFF, sandbox.name()),
            tuple(TableDifference.Kind.BACKFILL_UNFINISHED, "Post"));
  }

  @Test
  void thePlanShowsStepsAndCostAndChangesNothing() {
    addOldPosts(9);
    sandbox.forgetRequests();

    MigrationPlan plan =
        with(describing(table -> table.itemCount(1000L).tableSizeBytes(409_600L))).migrate().plan();

    assertThat(plan.toString())
        .isEqualTo(
            """
            1. Add index GSI2 and wait for it
            2. Add index GSI3 and wait for it
            3. Switch on the stream
            4. Scan the table, and bring the rows of Board, Member, Pin, Post, Subscription, Watch up to date
            For 1,000 rows, up to about 7,100 read units and 13,000 write units.""");
    assertThat(sandbox.operations()).containsOnly("DescribeTable", "GetItem");
  }

  @Test
  void indexesAreAddedOneAtATimeAndWaitedFor() {
    List<String> events = new ArrayList<>();
    AtomicInteger busyPolls = new AtomicInteger();
    Interceptor slowIndexes =
        (request, engine) -> {
          if (request instanceof UpdateTableRequest update) {
            assertThat(busyPolls).as("polls until the last index is active").hasValue(0);
            update
                .globalSecondaryIndexUpdates()
                .forEach(index -> events.add("create " + index.create().indexName()));
            busyPolls.set(update.globalSecondaryIndexUpdates().size());
          } else if (request instanceof DescribeTableRequest && busyPolls.getAndSet(0) > 0) {
            events.add("creating");
            return describing(table -> withIndexes(table, IndexStatus.CREATING))
                .intercept(request, engine);
          }
          return engine.apply(request);
        };

    with(slowIndexes).migrate().run(FINAL);

    assertThat(events).containsExactly("create GSI2", "creating", "create GSI3", "creating");
    assertUpToDate();
  }

  @Test
  void aChangeIsWaitedForAlthoughTheDescriptionLags() {
    Queue<DynamoDbResponse> stale = new ArrayDeque<>();
    AtomicBoolean first = new AtomicBoolean(true);
    Interceptor lagging =
        (request, engine) -> {
          if (request instanceof UpdateTableRequest) {
            assertThat(stale).as("descriptions from before the last change").isEmpty();
            if (first.getAndSet(false)) {
              stale.addAll(
                  Collections.nCopies(
                      4,
                      sandbox.rawClient().describeTable(table -> table.tableName(sandbox.name()))));
            }
          }
          return request instanceof DescribeTableRequest && !stale.isEmpty()
              ? stale.remove()
              : engine.apply(request);
        };

    with(lagging).migrate().run(FINAL);

    assertUpToDate();
  }

  @Test
  void anIndexWhoseCapacityIsChangingIsNoDifference() {
    migrate();

    assertThat(with(describing(table -> withIndexes(table, IndexStatus.UPDATING))).verify())
        .isEmpty();
  }

  @Test
  void verifySaysThatAnIndexIsStillBeingBuilt() {
    migrate();

    assertThat(with(describing(table -> withIndexes(table, IndexStatus.CREATING))).verify())
        .extracting(TableDifference::kind)
        .containsOnly(TableDifference.Kind.INDEX_NOT_ACTIVE);
  }

  @Test
  void indexesCanBeLeftToInfrastructureCode() {
    Migration migration = db.migrate();
    sandbox.forgetRequests();

    assertThatThrownBy(() -> migration.run(FINAL.withoutTableChanges()))
        .hasMessageContainingAll("infrastructure code", "GSI2", "GSI3", "stream");
    assertThat(sandbox.operations()).containsOnly("DescribeTable", "GetItem");

    db.migrate().run(EARLY);
    assertThat(migration.run(FINAL.withoutTableChanges()).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void aTableWithOtherKeysIsNotTouched() {
    ForumTable mismatched =
        with(
            describing(
                table ->
                    table.keySchema(
                        KeySchemaElement.builder().attributeName("id").keyType("HASH").build())));
    sandbox.forgetRequests();

    assertThat(mismatched.migrate().plan().obstacles())
        .extracting(TableDifference::kind)
        .containsExactly(TableDifference.Kind.KEYS_DIFFER);
    assertThatThrownBy(() -> mismatched.migrate().run(FINAL))
        .hasMessageContaining("cannot be migrated");
    assertThat(sandbox.operations()).containsOnly("DescribeTable");
  }

  @Test
  void aMissingTableIsNamed() {
    ForumTable missing = ForumTable.on(sandbox.client(), sandbox.name() + "-missing");

    assertThatThrownBy(() -> missing.migrate().run(FINAL))
        .hasMessageContainingAll("-missing does not exist", "createTable()");
  }

  @Test
  void aMissingIndexNamesTheRemedy() {
    DynamoDbException refusal =
        (DynamoDbException)
            DynamoDbException.builder()
                .statusCode(400)
                .message("The table does not have the specified index: GSI2")
                .build();
    ForumTable asOnAws =
        ForumTable.on(
            sandbox.client(Faults.failing(request -> true, request -> refusal)), sandbox.name());

    for (ForumTable table : List.of(db, asOnAws)) {
      assertThatThrownBy(() -> table.post().byAuthor(8).allowIncomplete().list())
          .isInstanceOf(MissingTableException.class)
          .hasMessageContaining("migrate().run(...) adds an index");
    }
  }

  @Test
  void timeToLiveIsSwitchedOn() {
    try (Sandbox other = Sandbox.open(Engine.MOTO)) {
      NetworkTable network = NetworkTable.on(other.client(), other.name());
      network.createTable();
      other
          .rawClient()
          .updateTimeToLive(
              update ->
                  update
                      .tableName(other.name())
                      .timeToLiveSpecification(ttl -> ttl.attributeName("_ttl").enabled(false)));
      assertThat(network.verify())
          .extracting(TableDifference::kind)
          .containsExactly(TableDifference.Kind.TTL_OFF);

      network.migrate().run(EARLY);

      assertThat(network.verify()).isEmpty();
    }
  }

  @Test
  void aKilledRunGoesOnWhereItStopped() {
    addOldPosts(24);
    MigrationOptions smallPages = FINAL.withRowsPerSecond(16);
    ForumTable doomed =
        with(
            Faults.crashingAt(
                request -> request instanceof ScanRequest scan && scan.hasExclusiveStartKey()));
    assertThatThrownBy(() -> doomed.migrate().run(smallPages)).isInstanceOf(Faults.Crash.class);
    List<ScanRequest> scans = sandbox.requests(ScanRequest.class);
    Map<String, AttributeValue> stoppedAt = scans.get(scans.size() - 1).exclusiveStartKey();
    sandbox.forgetRequests();

    with((request, engine) -> engine.apply(request)).migrate().run(FINAL);

    assertThat(sandbox.requests(ScanRequest.class).get(0).exclusiveStartKey())
        .isNotEmpty()
        .isEqualTo(stoppedAt);
    assertUpToDate();
  }

  @Test
  void theRateBoundsTheRowsScanned() {
    addOldPosts(10);
    db.migrate().run(EARLY);
    long start = System.nanoTime();

    MigrationResult result = db.migrate().run(FINAL.withRowsPerSecond(40));

    // A lower bound, which a slow machine cannot break.
    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .isGreaterThan(Duration.ofSeconds(result.rowsScanned()).dividedBy(40));
    assertThat(result.rowsScanned()).isGreaterThan(20);
    assertThat(result.rowsMended()).isZero();
  }

  @Test
  void progressNamesEachStepAndCountsRows() {
    addOldPosts(10);
    List<MigrationProgress> reports = new ArrayList<>();
    Migration migration = db.migrate();

    MigrationResult result = migration.run(FINAL.withProgress(reports::add));

    assertThat(reports.stream().map(MigrationProgress::step).distinct())
        .containsExactlyElementsOf(migration.plan().steps());
    assertThat(reports)
        .extracting(MigrationProgress::rowsScanned)
        .isSorted()
        .endsWith(result.rowsScanned());
    assertThat(result.rowsMended()).as("the posts and the board").isEqualTo(11);
  }

  @Test
  void theLastOfSeveralWorkersCompletesTheMigration() {
    addOldPosts(20);

    List<MigrationResult> results =
        IntStream.range(0, 3)
            .mapToObj(worker -> db.migrate().run(FINAL.withWorker(worker, 3)))
            .toList();

    assertThat(results)
        .extracting(MigrationResult::status)
        .containsExactly(
            MigrationResult.Status.AWAITING_OTHER_WORKERS,
            MigrationResult.Status.AWAITING_OTHER_WORKERS,
            MigrationResult.Status.COMPLETE);
    assertThat(results).allMatch(result -> result.rowsMended() > 0);
    assertThat(results.stream().mapToLong(MigrationResult::rowsMended).sum()).isEqualTo(21);
    assertUpToDate();
  }

  @Test
  void workersCanRunAtOnceOnTheAsynchronousClient() {
    // On moto, even an UpdateTable that is refused replaces the attribute definitions.
    db.migrate().run(EARLY);
    addOldPosts(20);
    ForumAsyncTable async = ForumAsyncTable.on(sandbox.asyncClient(), sandbox.name());

    List<CompletableFuture<MigrationResult>> runs =
        IntStream.range(0, 3)
            .mapToObj(
                worker ->
                    async
                        .migrate()
                        .thenCompose(migration -> migration.run(FINAL.withWorker(worker, 3))))
            .toList();

    assertThat(runs.stream().map(run -> run.join().status()))
        .contains(MigrationResult.Status.COMPLETE);
    assertUpToDate();
  }

  @Test
  void oneWorkersDuplicateHoldsUpOnlyItsOwnType() {
    addOldPosts(9);
    old.register(1, "same@example.com");
    old.register(2, "same@example.com");

    List<MigrationResult> results =
        IntStream.range(0, 3)
            .mapToObj(worker -> db.migrate().run(FINAL.withWorker(worker, 3)))
            .toList();

    assertThat(results)
        .extracting(MigrationResult::status)
        .doesNotContain(MigrationResult.Status.COMPLETE)
        .endsWith(MigrationResult.Status.UNRESOLVED);
    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Member");
    assertThat(db.post().byAuthor(7).list()).hasSize(9);

    db.account().update(AccountKey.of(2), account -> account.email("other@example.com"));
    IntStream.range(0, 3)
        .filter(worker -> results.get(worker).unresolvedCount() > 0)
        .forEach(worker -> db.migrate().run(FINAL.withWorker(worker, 3)));
    assertUpToDate();
  }

  @Test
  void aMigrationOfSomeTypesCompletesThoseAlone() {
    addOldPosts(3);
    List<TableJobProgress> reports = new ArrayList<>();

    MigrationResult result =
        db.migrate()
            .run(
                FINAL.withJob(
                    TableJobOptions.defaults().withTypes("Post").withProgress(reports::add)));

    assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(reports).extracting(TableJobProgress::changed).endsWith(3L);
    assertThat(db.post().byAuthor(7).list()).hasSize(3);
    assertThat(db.verify())
        .extracting(TableDifference::subject)
        .contains("Board", "Member")
        .doesNotContain("Post");
    migrate();
  }

  @Test
  void anEarlyPassVoidsThePlacesOfAFinalPassWithOtherOptions() {
    MigrationOptions posts =
        FINAL.withJob(TableJobOptions.defaults().withTypes("Post").withSavedPlace("may"));
    db.migrate().run(posts.withWorker(0, 2));
    addOldPosts(9);

    db.migrate().run(EARLY.withWorker(0, 2));

    assertThat(db.migrate().run(posts.withWorker(1, 2)).status())
        .isEqualTo(MigrationResult.Status.AWAITING_OTHER_WORKERS);
    assertThat(db.migrate().run(posts.withWorker(0, 2)).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.post().byAuthor(7).list()).hasSize(9);
  }

  @Test
  void placesThatOutlastAMigrationDoNotCountAfterARollback() {
    db.migrate().run(FINAL.withWorker(0, 2));
    db.migrate().run(FINAL);
    assertThat(rows.ofKind("_migration")).isNotEmpty();
    addOldPosts(9);
    old.db().migrate().run(FINAL);

    assertThat(db.migrate().run(FINAL.withWorker(1, 2)).status())
        .isEqualTo(MigrationResult.Status.AWAITING_OTHER_WORKERS);
    db.migrate().run(FINAL.withWorker(0, 2));

    assertThat(db.post().byAuthor(7).list()).hasSize(9);
    assertUpToDate();
  }

  @Test
  void norIfTheMigrationLeftNoCountAsInTheFirstRelease() {
    db.migrate().run(FINAL.withWorker(0, 2));
    db.migrate().run(FINAL);
    Map<String, AttributeValue> record = new HashMap<>(rows.ofKind("_backfill").get(0));
    assertThat(record.keySet().removeIf(name -> name.startsWith("_completions."))).isTrue();
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(record));
    addOldPosts(9);
    old.db().migrate().run(FINAL);

    assertThat(db.migrate().run(FINAL.withWorker(0, 2)).rowsScanned()).isPositive();
  }

  private static Interceptor describing(Consumer<TableDescription.Builder> change) {
    return (request, engine) -> {
      DynamoDbResponse response = engine.apply(request);
      return response instanceof DescribeTableResponse described
          ? described.toBuilder()
              .table(described.table().toBuilder().applyMutation(change).build())
              .build()
          : response;
    };
  }

  private static void withIndexes(TableDescription.Builder table, IndexStatus status) {
    table.globalSecondaryIndexes(
        table.build().globalSecondaryIndexes().stream()
            .map(index -> index.toBuilder().indexStatus(status).build())
            .toList());
  }
}
