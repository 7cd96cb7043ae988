package dev.dynaloom.acceptance.compound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.compound.Tracker.Counter;
import dev.dynaloom.acceptance.compound.Tracker.Issue;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.acceptance.faults.TokenMemory;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class SeveralTablesTest extends TrackerFixture {
  private DynamoDbClient client;
  private TrackerTable archive;

  @BeforeEach
  void createArchive() {
    use(sandbox.client());
    archive.createTable();
    sandbox.forgetRequests();
  }

  @AfterEach
  void dropArchive() {
    sandbox.rawClient().deleteTable(table -> table.tableName(archive.tableName()));
  }

  private void use(DynamoDbClient both) {
    client = both;
    db = TrackerTable.on(client, options(MONDAY));
    archive = TrackerTable.on(client, options(FRIDAY).withTableName(sandbox.name() + "-archive"));
  }

  @Test
  void movesAValueBetweenTwoTablesOfOneModelByTheFirstOnesClock() {
    Issue issue = db.issue().create(issue(1, "a"));

    db.transaction(
        tx -> {
          tx.issue().delete(FIRST, c -> c.updatedAt().eq(issue.updatedAt()));
          tx.on(archive).issue().create(issue);
        });

    assertThat(db.issue().get(FIRST)).isEmpty();
    assertThat(archive.issue().get(FIRST)).contains(new Issue("web", 1, "a", MONDAY, MONDAY));
  }

  @Test
  void aRefusalInOneTableStopsBothAndNamesIt() {
    db.issue().create(issue(1, "a"));
    archive.issue().create(issue(1, "b"));

    assertThatThrownBy(this::movesTheFirstIssue)
        .isInstanceOf(AlreadyExistsException.class)
        .hasMessageContaining("in table " + archive.tableName());
    assertThat(db.issue().get(FIRST)).isPresent();
  }

  private void movesTheFirstIssue() {
    db.transaction(
        tx -> {
          tx.issue().delete(FIRST);
          tx.on(archive).issue().create(issue(1, "a"));
        });
  }

  @Test
  void twoObjectsOfOneTableMergeTheirActionsAndKeepTheirAuthors() {
    TrackerTable again = TrackerTable.on(client, sandbox.name()).as("bob", "typo");

    db.as("ann", "import")
        .transaction(
            tx -> {
              tx.page().create(page(1, "a"));
              tx.on(again).page().create(page(2, "b"));
              tx.on(again).mention().link(mention(1, 2));
              tx.on(archive).page().create(page(1, "c"));
            });

    assertThat(db.page().newest(HOME).orElseThrow().author()).contains("ann");
    assertThat(db.page().newest(PageKey.of(2)).orElseThrow().author()).contains("bob");
    assertThat(archive.page().newest(HOME).orElseThrow().author()).contains("ann");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void takesAnotherModelAndRetriesAfterARaceInItsTable() {
    use(sandbox.client(Faults.before(Faults.nth(2, Faults.WRITE), () -> rivalCreatesThePark())));
    NetworkTable network = NetworkTable.on(client, archive.tableName());

    db.transaction(
        tx -> {
          tx.counter().upsert(new Counter("web", 0), c -> c.addLast(1));
          tx.on(network).place().upsert(new Place(1, 0), p -> p.addVisitors(1));
        });

    assertThat(db.counter().get(WEB)).contains(new Counter("web", 1));
    assertThat(network.place().get(PlaceKey.of(1))).contains(new Place(1, 41));
  }

  private void rivalCreatesThePark() {
    NetworkTable.on(sandbox.rawClient(), archive.tableName()).place().create(new Place(1, 40));
  }

  @Test
  void aLostAnswerAndARepeatWithTheTokenApplyOnce() {
    db.counter().create(new Counter("web", 0));
    archive.counter().create(new Counter("web", 0));
    use(sandbox.client(Faults.chain(Faults.losingFirstAnswer(() -> {}), new TokenMemory())));

    for (int i = 0; i < 2; i++) {
      db.transaction("t", tx -> tx.on(archive).counter().update(WEB, c -> c.addLast(1)));
    }

    assertThat(archive.counter().get(WEB)).contains(new Counter("web", 1));
    assertThatThrownBy(() -> db.transaction("t", tx -> tx.counter().update(WEB, c -> c.addLast(1))))
        .hasMessageContaining("other actions");
  }

  @Test
  void oneRowOfAnotherTableIsAPlainWriteThatTheFirstListenerHears() {
    List<RequestEvent> events = new ArrayList<>();
    use(sandbox.client(Faults.losingFirstAnswer(() -> {})));

    TrackerTable.on(client, options(MONDAY).withListener(events::add))
        .transaction(tx -> tx.on(archive).counter().put(new Counter("web", 3)));

    assertThat(events).extracting(RequestEvent::operation).containsExactly("UpdateItem", "GetItem");
    assertThat(archive.counter().get(WEB)).contains(new Counter("web", 3));
  }

  @Test
  void theLimitCountsTheRowsOfAllTables() {
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      for (int id = 0; id < 17; id++) {
                        tx.page().create(page(id, "a"));
                        tx.on(archive).page().create(page(id, "a"));
                      }
                    }))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("102 actions");
    assertThat(sandbox.operations()).doesNotContain("TransactWriteItems");
  }

  @Test
  void refusesAnotherClientAndNamesAMissingTable() {
    TrackerAsyncTable async = TrackerAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    TrackerTable missing = TrackerTable.on(client, "not-there");

    assertThatThrownBy(() -> db.transaction(tx -> tx.on(rival).counter().delete(WEB)))
        .hasMessageContaining("another client");
    assertThatThrownBy(() -> db.transaction(tx -> tx.on(async).counter().delete(WEB)))
        .hasMessageContaining("another client");
    assertThatThrownBy(() -> db.transaction(tx -> tx.on(missing).counter().delete(WEB)))
        .isInstanceOf(MissingTableException.class)
        .hasMessageContaining("not-there");
  }
}
