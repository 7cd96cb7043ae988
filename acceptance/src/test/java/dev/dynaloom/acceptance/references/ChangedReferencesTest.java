package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.references.after.LibraryTable;
import dev.dynaloom.acceptance.references.after.PrizeKey;
import dev.dynaloom.acceptance.references.after.PublisherKey;
import dev.dynaloom.acceptance.references.after.ReviewKey;
import dev.dynaloom.acceptance.references.after.SeriesKey;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** References that are in use get another listing, get a copy, or are dropped. */
@EngineTest
class ChangedReferencesTest {
  private static final PublisherKey PENGUIN = PublisherKey.of(1);
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();

  private Sandbox sandbox;
  private TableOptions options;
  private LibraryTable db;

  @BeforeEach
  void deployTheNewerCode(Sandbox sandbox) {
    this.sandbox = sandbox;
    options = TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO);
    OlderLibrary old = OlderLibrary.on(sandbox.client(), options);
    old.db().createTable();
    old.addPublisher(1, "Penguin", "London");
    db = LibraryTable.on(sandbox.client(), options);
  }

  @Test
  void aParentFindsItsChildrenByTheOldKeysUntilTheNewListingIsComplete() {
    db.publisher().update(PENGUIN, publisher -> publisher.name("Pelican"));
    assertThat(db.series().get(SeriesKey.of(1)).orElseThrow().name()).isEqualTo("Pelican");

    db.migrate().run(FINAL);
    db.publisher().update(PENGUIN, publisher -> publisher.name("Puffin"));
    assertThat(db.series().ofPublisher(1).list())
        .extracting(series -> series.name())
        .containsExactly("Puffin");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theConsumerLeavesCopiesThatItCannotListToTheFinalPass() {
    db.publisher().update(PENGUIN, publisher -> publisher.city("Bath"));

    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "test");
    assertThat(poller.poll()).isPositive();

    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.prize().get(PrizeKey.of(1)).orElseThrow().city()).isEqualTo("Bath");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theFinalPassEndsWithTheCopiesThatWentStaleBehindIt() {
    DynamoDbClient client =
        sandbox.client(
            Faults.before(
                Faults.first(ChangedReferencesTest::isCompletion),
                () -> db.publisher().update(PENGUIN, publisher -> publisher.city("Bath"))));

    LibraryTable.on(client, options).migrate().run(FINAL);

    assertThat(db.prize().get(PrizeKey.of(1)).orElseThrow().city()).isEqualTo("Bath");
  }

  @Test
  void andSoDoesTheNextRunIfThatOneIsKilled() {
    AtomicBoolean isComplete = new AtomicBoolean();
    DynamoDbClient dying =
        sandbox.client(
            Faults.chain(
                Faults.crashingAt(request -> isComplete.get()),
                Faults.before(
                    Faults.first(ChangedReferencesTest::isCompletion),
                    () -> {
                      db.publisher().update(PENGUIN, publisher -> publisher.city("Bath"));
                      isComplete.set(true);
                    })));
    assertThatThrownBy(() -> LibraryTable.on(dying, options).migrate().run(FINAL))
        .isInstanceOf(Faults.Crash.class);
    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Prize");

    db.migrate().run(FINAL);

    assertThat(db.prize().get(PrizeKey.of(1)).orElseThrow().city()).isEqualTo("Bath");
    assertThat(sandbox.operationsOf(() -> db.migrate().run(FINAL))).doesNotContain("Scan");
  }

  @Test
  void aDroppedReferenceHoldsItsParentOnlyUntilTheFinalPass() {
    db.series().delete(SeriesKey.of(1));
    db.prize().delete(PrizeKey.of(1));
    assertThatThrownBy(() -> db.publisher().delete(PENGUIN)).isInstanceOf(DynaloomException.class);

    db.migrate().run(FINAL);

    db.publisher().delete(PENGUIN);
    assertThat(db.review().get(ReviewKey.of(1))).isPresent();
    assertThat(db.audit().findings()).isEmpty();
  }

  private static boolean isCompletion(DynamoDbRequest request) {
    return request instanceof UpdateItemRequest update
        && update.key().get("PK").s().startsWith("_backfill");
  }
}
