package dev.dynaloom.acceptance.redefined.after;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.redefined.after.Market.Coin;
import dev.dynaloom.acceptance.redefined.after.Market.Crate;
import dev.dynaloom.acceptance.redefined.after.Market.Grade;
import dev.dynaloom.acceptance.redefined.after.Market.Till;
import dev.dynaloom.acceptance.redefined.before.OlderMarket;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/** What one release has counted, or left to its consumer, must not mislead the next. */
@EngineTest
class RedefinedTest {
  private final Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
  private final Instant nextYear = tomorrow.plus(Duration.ofDays(365));

  private Sandbox sandbox;
  private OlderMarket older;
  private TableOptions options;
  private MarketTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    this.sandbox = sandbox;
    older = new OlderMarket(sandbox);
    Clock later = Clock.fixed(tomorrow.plusSeconds(60), ZoneOffset.UTC);
    options = TableOptions.defaults().withTableName(sandbox.name()).withClock(later);
    db = MarketTable.on(sandbox.client(), options);
  }

  private void migrate() {
    assertThat(db.migrate().run(MigrationOptions.defaults().withOldWritersStopped()).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void theFinalPassFixesCopiesThatWereLeftToTheOlderConsumer() {
    older.foundYork();
    older.renameYork("Leeds");

    migrate();

    assertThat(db.shop().get(ShopKey.of(1)).orElseThrow().name()).isEqualTo("Leeds");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void andThoseThatTheOlderConsumerPassedOver() {
    older.foundYork();
    db.town().update(TownKey.of(1), town -> town.name("Leeds"));
    older.consume();

    migrate();

    assertThat(db.stall().get(StallKey.of(1)).orElseThrow().name()).isEqualTo("Leeds");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void otherGroupsHaveKeysOfTheirOwn() {
    older.sell(1, "tea", "cake", tomorrow);
    older.sell(2, "tea", "tea", nextYear);
    older.sell(3, "tea", "tea", nextYear);
    older.consume();

    migrate();

    assertThat(db.sale().best("north").list())
        .containsExactly(new SaleBest("north", "tea", new SaleTakings(2)));
    assertThat(older.salesOf("tea")).as("with the sale that has expired").isEqualTo(3);
    assertThat(db.changeConsumer().rebuildAggregates().groupsCorrected()).isZero();
  }

  @Test
  void aRebuildTakesADeletedItemOutOfTheOlderGroupsToo() {
    older.sell(1, "ada@example.com", "cake", nextYear);
    older.consume();
    migrate();
    assertThat(sandbox.rows())
        .filteredOn(row -> row.containsKey("_shares"))
        .flatExtracting(row -> row.get("_shares").m().keySet())
        .containsExactlyInAnyOrder("Sale.aggregate.takings", "Sale.aggregate.takings.2");

    db.purge(SaleKey.of(1));
    db.changeConsumer().rebuildAggregates();

    assertThat(sandbox.rows().toString()).doesNotContain("ada@example.com");
  }

  @Test
  void anItemThatNoLongerExpiresLeavesItsGroupWhenItIsDeleted() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.sellTickets(other, tomorrow, 50, 1000);
      KioskTable.on(other.client(), other.name())
          .migrate()
          .run(MigrationOptions.defaults().withOldWritersStopped());
      KioskTable kiosk = KioskTable.on(other.client(), options.withTableName(other.name()));

      kiosk.ticket().delete(TicketKey.of(1));
      kiosk.changeConsumer().poller(other.streamsClient(), "kiosk").poll();

      assertThat(kiosk.ticket().sold().orElseThrow().priceSum()).isEqualByComparingTo("50");
      assertThat(other.rows()).noneMatch(row -> row.containsKey("_firstExpiry"));
    }
  }

  @Test
  void evenIfNoFinalPassCameBeforeItsFormerExpiry() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.sellTickets(other, tomorrow, 50, 1000);
      KioskTable.on(other.client(), other.name()).migrate().run(MigrationOptions.defaults());
      KioskTable kiosk = KioskTable.on(other.client(), options.withTableName(other.name()));

      kiosk.ticket().update(TicketKey.of(0), ticket -> ticket.price(7));
      kiosk.ticket().delete(TicketKey.of(1));
      kiosk.changeConsumer().poller(other.streamsClient(), "kiosk").poll();

      assertThat(kiosk.ticket().sold().orElseThrow().priceSum()).isEqualByComparingTo("7");
    }
  }

  @Test
  void aCounterThatBecomesATotalOfANewTypeDoesNotShowItsOldValue() {
    older.countCoinsByHand(7);

    assertThat(db.till().get(TillKey.of(1))).contains(new Till(1, null));
    assertThatThrownBy(() -> db.till().delete(TillKey.of(1), c -> c.coins().eq(7L)))
        .isInstanceOf(BackfillIncompleteException.class);

    migrate();

    assertThat(db.till().get(TillKey.of(1))).contains(new Till(1, 0L));
    db.coin().create(new Coin(1, 1));
    assertThat(db.till().get(TillKey.of(1))).contains(new Till(1, 1L));
  }

  @Test
  void aTotalThatIsBackCountsAChildDespiteItsOldReceipt() {
    older.fillCrate("FINE");

    db.apple().update(AppleKey.of(0), apple -> apple.grade(Grade.POOR));

    Map<String, AttributeValue> crate =
        sandbox.rows().stream().filter(row -> row.containsKey("apples")).findFirst().orElseThrow();
    assertThat(crate.get("apples").n()).as("before any recount").isEqualTo("1");
  }

  @Test
  void aTotalCountsWhatAConverterNowReadsAsItsConstant() {
    older.fillCrate("FINE", "POOR", "ROTTEN");

    migrate();

    assertThat(db.crate().get(CrateKey.of(1))).contains(new Crate(1, 3L, 2));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anErasureDoesNotWaitForChildrenToBeCounted() {
    older.furnish("acme");

    assertThat(db.eraseTenant("acme")).isEqualTo(2);
    assertThat(sandbox.keys()).noneMatch(key -> key.contains("acme"));
  }

  @Test
  void anItemThatTheOlderConsumerCountedStaysInItsGroupOnceItHasExpired() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.openBooth(other);
      BoothTable today = BoothTable.on(other.client(), other.name());
      today.pass().create(new Booth.Pass(1, 50, tomorrow));
      OlderMarket.consumeBooth(other);
      today.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
      BoothTable later = BoothTable.on(other.client(), options.withTableName(other.name()));

      removeAsExpired(other, "Pass#1");
      later.changeConsumer().rebuildAggregates();

      assertThat(later.pass().sold().orElseThrow().priceSum()).isEqualByComparingTo("50");
    }
  }

  @Test
  void anExpiredItemStaysInTheOlderGroupsThoughItIsInNoNewOne() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.plantOrchard(other, tomorrow);
      OrchardTable.on(other.client(), other.name())
          .migrate()
          .run(MigrationOptions.defaults().withOldWritersStopped());

      removeAsExpired(other, "Tip#1");
      OrchardTable.on(other.client(), options.withTableName(other.name()))
          .changeConsumer()
          .rebuildAggregates();

      assertThat(OlderMarket.tipsAtTheGate(other)).isEqualTo(1);
    }
  }

  @Test
  void aTotalCountsACopyThatAConverterNowReadsAsItsConstant() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.plantOrchard(other, nextYear);
      OrchardTable orchard = OrchardTable.on(other.client(), other.name());

      MigrationResult result =
          orchard.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

      assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
      assertThat(orchard.basket().get(BasketKey.of(1))).contains(new Orchard.Basket(1, 1));
    }
  }

  @Test
  void aDraftFromBeforeAMigrationIsCommittedAsItNowReads() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.plantOrchard(other, nextYear);
      OrchardTable orchard = OrchardTable.on(other.client(), other.name());
      orchard.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

      Orchard.Sign sign = orchard.sign().commitDraft(SignKey.of(1));

      assertThat(orchard.sign().graded(Grade.POOR).list()).containsExactly(sign);
      assertThatThrownBy(() -> orchard.sign().commitDraft(SignKey.of(2)))
          .as("without the text that is now required")
          .isInstanceOf(UnreadableItemException.class);
      assertThat(orchard.sign().get(SignKey.of(2))).isEmpty();
    }
  }

  @Test
  void aMemberOfASetIsFoundAsAConverterNowReadsIt() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.plantOrchard(other, nextYear);
      OrchardTable orchard = OrchardTable.on(other.client(), other.name());

      orchard.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

      assertThat(orchard.row().bearing(Grade.POOR).list())
          .containsExactly(new Orchard.RowNumber(1));
      assertThat(orchard.audit().findings()).isEmpty();
    }
  }

  @Test
  void aMigrationLeavesTheSuccessorOfAnExpiredItemToTheConsumer() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.openBooth(other);
      BoothTable today = BoothTable.on(other.client(), other.name());
      today.pass().create(new Booth.Pass(1, 50, tomorrow));
      today.changeConsumer().poller(other.streamsClient(), "booth").poll();
      BoothTable later = BoothTable.on(other.client(), options.withTableName(other.name()));
      later.pass().create(new Booth.Pass(1, 7, nextYear));

      later.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
      later.changeConsumer().poller(other.streamsClient(), "booth").poll();

      assertThat(later.pass().sold().orElseThrow().priceSum()).isEqualByComparingTo("57");
    }
  }

  @Test
  void butCountsItInAnAggregateThatHasChanged() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.plantOrchard(other, tomorrow);
      OrchardTable later = OrchardTable.on(other.client(), options.withTableName(other.name()));
      later.tip().create(new Orchard.Tip(1, "north", "ann", nextYear));

      later.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

      assertThat(later.tip().given("ann")).contains(new TipGiven(1));
    }
  }

  @Test
  void anExpiredItemThatOlderCodeUpdatesIsCountedOnce() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.openBooth(other);
      BoothTable.on(other.client(), other.name()).pass().create(new Booth.Pass(1, 50, tomorrow));
      OlderMarket.reprice(other, 1, 53);
      BoothTable later = BoothTable.on(other.client(), options.withTableName(other.name()));

      later.changeConsumer().poller(other.streamsClient(), "booth").poll();

      assertThat(later.pass().sold().orElseThrow().priceSum()).isEqualByComparingTo("53");
    }
  }

  @Test
  void aDraftOutlastsTheExpiryThatAMigrationHasRemoved() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.draftAPoster(other, tomorrow, "Sale");
      KioskTable.on(other.client(), other.name())
          .migrate()
          .run(MigrationOptions.defaults().withOldWritersStopped());
      KioskTable later = KioskTable.on(other.client(), options.withTableName(other.name()));

      assertThat(later.poster().commitDraft(PosterKey.of(1)))
          .isEqualTo(new Kiosk.Poster(1, "Sale", 2));
    }
  }

  @Test
  void aGroupGetsItsNewKeysThoughItsWriteIsThrottled() {
    try (Sandbox other = Sandbox.open(sandbox.engine())) {
      OlderMarket.stockASnack(other, "nuts");
      other.forgetRequests();
      Interceptor throttling =
          Faults.failing(Faults.first(RedefinedTest::writesAGroup), Faults::throttling);
      KioskTable kiosk = KioskTable.on(other.client(throttling), Faults.options(other));

      kiosk.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

      assertThat(other.requests()).filteredOn(RedefinedTest::writesAGroup).hasSize(2);
      assertThat(kiosk.snack().commonest().list())
          .extracting(SnackCommonest::kind)
          .containsExactly("nuts");
    }
  }

  private static boolean writesAGroup(DynamoDbRequest request) {
    return request instanceof TransactWriteItemsRequest transaction
        && transaction.transactItems().stream()
            .anyMatch(action -> action.put() != null && action.put().item().containsKey("_count"));
  }

  private static void removeAsExpired(Sandbox table, String key) {
    AttributeValue text = AttributeValue.fromS(key);
    table
        .rawClient()
        .deleteItem(
            row ->
                row.tableName(table.name())
                    .key(Map.of("PK", text, "SK", text))
                    .conditionExpression("attribute_exists(PK)"));
  }
}
