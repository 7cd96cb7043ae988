package dev.dynaloom.acceptance.skipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.skipping.Depot.Bay;
import dev.dynaloom.acceptance.skipping.Depot.Belt;
import dev.dynaloom.acceptance.skipping.Depot.Crate;
import dev.dynaloom.acceptance.upgrades.both.DeskKey;
import dev.dynaloom.acceptance.upgrades.both.Office;
import dev.dynaloom.acceptance.upgrades.both.OfficeTable;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.PageWalk;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class UnreadableHandlerTest {
  private static final int SPOILT = -1;

  /** At both ends, alone, and in a run. */
  private static final List<Integer> BAD = List.of(0, 1, 4, 6, 7, 8, 11);

  private static final List<Crate> GOOD =
      IntStream.of(2, 3, 5, 9, 10).mapToObj(UnreadableHandlerTest::crate).toList();

  private final List<UnreadableItemException> heard = new CopyOnWriteArrayList<>();
  private Sandbox sandbox;
  private TableOptions options;
  private DepotTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    this.sandbox = sandbox;
    options =
        TableOptions.defaults().withTableName(sandbox.name()).withUnreadableHandler(heard::add);
    db = DepotTable.on(sandbox.client(), options);
  }

  @Test
  void everyWayToRunAQueryGivesTheReadableRows() {
    storeCrates();

    for (Query<Crate, ?> query :
        List.<Query<Crate, ?>>of(db.crate().inBay(1), db.crate().numbered())) {
      assertHears(7, query::list, GOOD);
      assertHears(7, () -> query.stream().toList(), GOOD);
      assertHears(7, query::count, 5L);
      assertHears(2, query::first, Optional.of(crate(2)));
      assertHears(1, query.descending()::first, Optional.of(crate(10)));
      assertHears(3, query.limit(3)::list, GOOD.subList(0, 3));
      assertHears(3, () -> query.limit(3).stream().toList(), GOOD.subList(0, 3));
      assertHears(3, query.limit(3)::count, 3L);
      assertHears(3, () -> query.limit(4).pageBefore(2, null).items(), GOOD.subList(2, 4));
    }
    assertHears(7, () -> Set.copyOf(db.crate().all().list()), Set.copyOf(GOOD));
    assertThat(db.crate().all().limit(4).list()).hasSize(4).isSubsetOf(GOOD);
    assertHears(7, () -> db.crate().unrestricted().inBay(1).list().size(), 5);
    assertThat(heard.get(0))
        .hasMessageContaining("Cannot read the Crate at")
        .hasMessageContaining("weight");
  }

  @Test
  void pagesAreFullAndTellOfEachRowOnce() {
    storeCrates();

    for (Query<Crate, ?> query :
        List.<Query<Crate, ?>>of(db.crate().inBay(1), db.crate().numbered())) {
      PageWalk.check(query, GOOD, new Random(1), "plain");
      PageWalk.check(query.limit(4), GOOD.subList(0, 4), new Random(2), "limited");
      PageWalk.checkBudgeted(query.readBudget(4), GOOD, new Random(3), "budgeted");

      heard.clear();
      String cursor = null;
      do {
        cursor = query.page(2, cursor).cursor().orElse(null);
      } while (cursor != null);
      assertThat(heard).extracting(Throwable::getMessage).hasSize(7).doesNotHaveDuplicates();
    }
  }

  @Test
  void aLongRunOfBadRowsTakesFewRequests() {
    db.createTable();
    db.crate()
        .putAll(
            IntStream.range(0, 31)
                .mapToObj(n -> new Crate(1, n, n < 30 ? SPOILT : 1, ""))
                .toList());
    spoil();

    assertThat(sandbox.operationsOf(() -> assertThat(db.crate().inBay(1).first()).isPresent()))
        .hasSize(5);
  }

  @Test
  void theAsynchronousTableSkipsTheSame() {
    storeCrates();
    var crates = DepotAsyncTable.on(sandbox.asyncClient(), options).crate();
    List<Crate> published = new CopyOnWriteArrayList<>();

    assertHears(7, () -> crates.numbered().list().join(), GOOD);
    assertHears(7, () -> crates.numbered().count().join(), 5L);
    assertHears(3, () -> crates.inBay(1).page(3, null).join().items(), GOOD.subList(0, 3));
    assertHears(7, () -> List.copyOf(crates.getAll(allKeys()).join().values()), GOOD);
    // This subscriber asks for one at a time, so a skipped row must not use up its demand.
    crates.inBay(1).limit(4).publisher().subscribe(published::add).join();
    assertThat(published).isEqualTo(GOOD.subList(0, 4));
  }

  @Test
  void aCollectionLeavesOutItsBadMembers() {
    storeCrates();
    db.bay().create(new Bay(1, SPOILT, 0));
    spoil();

    assertHears(8, () -> db.bayWithCrates(1).get().crates(), GOOD);
    assertHears(4, () -> db.bayWithCrates(1).page(3, null).value().label(), Optional.empty());
    CollectionWalk.check(db.bayWithCrates(1), db.bayWithCrates(1).get(), 2, "bay");
  }

  @Test
  void listingsTraversalsAndHistoriesSkipToo() {
    db.createTable();
    Bay first = db.bay().create(new Bay(1, SPOILT, 0));
    db.bay().put(new Bay(1, 5, first.version()));
    db.bay().create(new Bay(2, SPOILT, 0));
    Bay third = db.bay().create(new Bay(3, 5, 0));
    db.belt().putAll(List.of(new Belt(1, 2, 5), new Belt(1, 3, SPOILT)));
    spoil();

    assertHears(1, db.belt().from(BayKey.of(1))::list, List.of(new Belt(1, 2, 5)));
    assertHears(1, db.traverse(BayKey.of(1)).follow(db.belt().forward())::nodes, List.of(third));
    assertHears(
        1,
        () -> db.bay().history(BayKey.of(1)).stream().map(HistoryEntry::version).toList(),
        List.of(2L));
  }

  @Test
  void aRowWhoseUpgradeFailsIsSkippedByAFilterOnTheNewField() {
    var old =
        dev.dynaloom.acceptance.upgrades.original.OfficeTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    old.desk()
        .create(new dev.dynaloom.acceptance.upgrades.original.Office.Desk(1, 1, "floating", ""));
    old.desk()
        .create(new dev.dynaloom.acceptance.upgrades.original.Office.Desk(2, 1, "sitting", ""));
    var desks = OfficeTable.on(sandbox.client(), options).desk();

    assertHears(
        1,
        desks.onFloor(1).filter(d -> d.kind().eq(Office.Kind.SITTING))::list,
        List.of(desks.get(DeskKey.of(2)).orElseThrow()));
    assertHears(1, () -> desks.unrestricted().onFloor(1).count(), 1L);
  }

  @Test
  void readsOfOneValueAndWritesNeverSkip() {
    db.createTable();
    db.bay().putAll(List.of(new Bay(1, 5, 0), new Bay(2, SPOILT, 0)));
    db.belt().link(new Belt(1, 2, SPOILT));
    spoil();

    assertThatThrownBy(() -> db.bay().get(BayKey.of(2)))
        .isInstanceOf(UnreadableItemException.class);
    assertThatThrownBy(() -> db.bay().newest(BayKey.of(2)))
        .isInstanceOf(UnreadableItemException.class);
    assertThatThrownBy(() -> db.snapshot(List.of(BayKey.of(1), BayKey.of(2))))
        .isInstanceOf(UnreadableItemException.class);
    db.bay().deleteWithEdges(BayKey.of(1));

    assertThat(heard).isEmpty();
    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("source"));
  }

  @Test
  void aReadFailsWithoutAHandlerOrWithWhatItThrows() {
    storeCrates();
    RuntimeException tooMany = new IllegalStateException();
    var strict =
        DepotTable.on(
                sandbox.client(),
                options.withUnreadableHandler(
                    row -> {
                      throw tooMany;
                    }))
            .crate();
    var plain = DepotTable.on(sandbox.client(), sandbox.name()).crate();

    assertThatThrownBy(strict.inBay(1)::list).isSameAs(tooMany);
    assertThatThrownBy(() -> strict.getAll(allKeys())).isSameAs(tooMany);
    assertThatThrownBy(plain.inBay(1)::list).isInstanceOf(UnreadableItemException.class);
    assertThat(plain.inBay(1).count()).isEqualTo(12);
  }

  private void assertHears(int rows, Supplier<?> read, Object expected) {
    heard.clear();
    assertThat(read.get()).isEqualTo(expected);
    assertThat(heard).hasSize(rows);
  }

  private void storeCrates() {
    db.createTable();
    db.crate().putAll(IntStream.range(0, 12).mapToObj(UnreadableHandlerTest::crate).toList());
    spoil();
  }

  private void spoil() {
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      if (fromN(Integer.toString(SPOILT)).equals(row.get("weight"))) {
        Map<String, AttributeValue> spoilt = new HashMap<>(row);
        spoilt.put("weight", fromS("heavy"));
        sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(spoilt));
      }
    }
  }

  private static List<CrateKey> allKeys() {
    return IntStream.range(0, 12).mapToObj(number -> CrateKey.of(1, number)).toList();
  }

  private static Crate crate(int number) {
    return new Crate(1, number, BAD.contains(number) ? SPOILT : 5, "tea");
  }
}
