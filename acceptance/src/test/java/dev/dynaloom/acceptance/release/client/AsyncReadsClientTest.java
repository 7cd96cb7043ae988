// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.LOUD;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.PLAIN;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.WRENS;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.FestivalAsyncTable;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.LineKey;
import dev.dynaloom.acceptance.release.OrderPerCustomer;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.ReadingYearly;
import dev.dynaloom.acceptance.release.Sample;
import dev.dynaloom.acceptance.release.SampleConditions;
import dev.dynaloom.acceptance.release.ScoreKey;
import dev.dynaloom.acceptance.release.ScoresAsyncTable;
import dev.dynaloom.acceptance.release.Stage;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.acceptance.release.Story;
import dev.dynaloom.acceptance.release.TillAsyncTable;
import dev.dynaloom.acceptance.release.WorkOf;
import dev.dynaloom.runtime.AsyncQuery;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Instant;
import java.time.Year;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@link ReadsClientTest} with futures. */
@DynamoDbTest
class AsyncReadsClientTest {
  private static final PersonKey ADA_KEY = PersonKey.of(ADA);
  private static final PersonKey BEN_KEY = PersonKey.of(BEN);
  private static final BandId OWLS_KEY = BandId.of(OWLS);
  private static final BandId WRENS_KEY = BandId.of(WRENS);
  private static final StageKey TENT_KEY = StageKey.of(TENT);

  private static FestivalAsyncTable db;

  @BeforeAll
  static void fill(TestTable table) {
    FestivalTable filled = FestivalTable.on(table.client(), options(table.name()));
    Story.fill(filled);
    filled.changeConsumer().poller(table.streamsClient(), "client").poll();
    db = FestivalAsyncTable.on(table.asyncClient(), options(table.name()));
  }

  @Test
  void uniqueFieldsViewsAndAggregates() {
    assertThat(db.bands().getByContact("owls@example.com").join()).contains(OWLS);
    assertThat(db.stage().getByName("north field", "Tent").join().map(Stage::getNumber))
        .contains(1);
    assertThat(db.person().byName("Ben").list().join()).containsExactly(BEN);
    assertThat(db.person().unrestricted().byName("Ben").count().join()).isOne();
    assertThat(db.line().get(LineKey.of(order(1, 1).orderId(), 1)).join()).isPresent();
    assertThat(db.order().perCustomer(1).join().map(OrderPerCustomer::count)).contains(4L);
    assertThat(db.reading().yearly(Year.of(2030)).join()).contains(new ReadingYearly(2));
  }

  @Test
  void listings() {
    assertThat(db.friend().from(ADA_KEY).count().join()).isEqualTo(2);
    assertThat(
            List.of(
                db.follow().from(ADA_KEY),
                db.follow().to(BEN_KEY),
                db.fan().from(ADA_KEY),
                db.fan().to(OWLS_KEY),
                db.gigs().from(OWLS_KEY),
                db.gigs().to(TENT_KEY),
                db.glance().from(ADA_KEY),
                db.meeting().from(ADA_KEY).to(BEN_KEY),
                db.meeting().from(BEN_KEY).via(OWLS_KEY),
                db.tip().from(WRENS_KEY).to(TENT_KEY),
                db.tip().from(WRENS_KEY).via(ADA_KEY),
                db.tip().to(TENT_KEY).from(WRENS_KEY),
                db.tip().to(TENT_KEY).via(ADA_KEY)))
        .allSatisfy(listing -> assertThat(listing.count().join()).isOne());
    assertThat(db.bands().withEdges(OWLS_KEY).get().join().gigs()).containsExactly(GIG);
    assertThat(db.stage().withEdges(TENT_KEY).get().join().tip()).containsExactly(TIP);
  }

  @Test
  void hops() {
    assertLeads(ADA_KEY, db.friend().forward(), BEN_KEY);
    assertLeads(ADA_KEY, db.meeting().forward(), BEN_KEY);
    assertLeads(ADA_KEY, db.glance().forward(), WRENS_KEY);
    assertLeads(OWLS_KEY, db.fan().backward(), ADA_KEY);
    assertLeads(OWLS_KEY, db.gigs().forward(), TENT_KEY);
    assertLeads(TENT_KEY, db.gigs().backward(), OWLS_KEY);
    assertLeads(ADA_KEY, db.gift().forward(), OWLS_KEY);
    assertLeads(OWLS_KEY, db.gift().backward(), ADA_KEY);
    assertLeads(WRENS_KEY, db.tip().forward(), TENT_KEY);
    assertLeads(TENT_KEY, db.tip().backward(), WRENS_KEY);
  }

  @Test
  void steps() {
    Instant second = order(2, 1).placedAt();
    assertThat(db.order().byCustomer(1).status(only(Status.OPEN)).count().join()).isEqualTo(4);
    assertThat(
            List.of(
                db.order().byCustomer(1).status(Status.OPEN).placedAt(second),
                db.order().open().placedAt(second),
                db.order().open().placedAt(only(second))))
        .allSatisfy(query -> assertThat(query.list().join()).containsExactly(order(2, 1)));
    assertThat(
            List.of(
                db.slot().ofDay(DAY).number(10),
                db.slot().ofDay(DAY).number(only(10)),
                db.slot().byTitle(DAY).title("Encore"),
                db.slot().byTitle(DAY).title(only("Encore"))))
        .allSatisfy(query -> assertThat(query.list().join()).containsExactly(ENCORE));
    assertThat(List.of(db.gigs().byAgent("Vi").fee(500), db.gigs().byAgent("Vi").fee(only(500L))))
        .allSatisfy(query -> assertThat(query.list().join()).containsExactly(GIG));
    assertThat(db.reading().onDay("gate", DAY).at(KeyRange.above(NOW)).list().join())
        .containsExactly(LOUD);
  }

  @Test
  void everyTypeInAPartitionKey() {
    assertEachFindsPlain(
        List.of(
            db.sample()
                .withScalars(
                    PLAIN.text(),
                    PLAIN.letter(),
                    PLAIN.flag(),
                    PLAIN.tiny(),
                    PLAIN.small(),
                    PLAIN.medium(),
                    PLAIN.large(),
                    PLAIN.huge(),
                    PLAIN.single(),
                    PLAIN.precise(),
                    PLAIN.decimal(),
                    PLAIN.uuid(),
                    PLAIN.status(),
                    PLAIN.bytes()),
            db.sample()
                .withTimes(
                    PLAIN.instant(),
                    PLAIN.date(),
                    PLAIN.time(),
                    PLAIN.dateTime(),
                    PLAIN.year(),
                    PLAIN.yearMonth(),
                    PLAIN.monthDay(),
                    PLAIN.zone(),
                    PLAIN.offset())));
  }

  @Test
  void everyScalarInASortKey() {
    var medium = db.sample().byScalars(PLAIN.currency());
    var text = medium.medium(PLAIN.medium());
    var letter = text.text(PLAIN.text());
    var flag = letter.letter(PLAIN.letter());
    var tiny = flag.flag(PLAIN.flag());
    var small = tiny.tiny(PLAIN.tiny());
    var large = small.small(PLAIN.small());
    var huge = large.large(PLAIN.large());
    var single = huge.huge(PLAIN.huge());
    var precise = single.single(PLAIN.single());
    var decimal = precise.precise(PLAIN.precise());
    var uuid = decimal.decimal(PLAIN.decimal());
    var status = uuid.uuid(PLAIN.uuid());
    var bytes = status.status(PLAIN.status());

    assertEachFindsPlain(
        List.of(
            medium.medium(only(PLAIN.medium())),
            text.text(only(PLAIN.text())),
            letter.letter(only(PLAIN.letter())),
            flag.flag(only(PLAIN.flag())),
            tiny.tiny(only(PLAIN.tiny())),
            small.small(only(PLAIN.small())),
            large.large(only(PLAIN.large())),
            huge.huge(only(PLAIN.huge())),
            single.single(only(PLAIN.single())),
            precise.precise(only(PLAIN.precise())),
            decimal.decimal(only(PLAIN.decimal())),
            uuid.uuid(only(PLAIN.uuid())),
            status.status(only(PLAIN.status())),
            bytes.bytes(only(PLAIN.bytes())),
            bytes.bytes(PLAIN.bytes())));
  }

  @Test
  void everyTimeInASortKey() {
    var instant = db.sample().byTimes(PLAIN.currency(), YearMonth.from(DAY));
    var time = instant.instant(PLAIN.instant());
    var dateTime = time.time(PLAIN.time());
    var year = dateTime.dateTime(PLAIN.dateTime());
    var yearMonth = year.year(PLAIN.year());
    var monthDay = yearMonth.yearMonth(PLAIN.yearMonth());
    var zone = monthDay.monthDay(PLAIN.monthDay());

    assertEachFindsPlain(
        List.of(
            instant.instant(only(PLAIN.instant())),
            time.time(only(PLAIN.time())),
            dateTime.dateTime(only(PLAIN.dateTime())),
            year.year(only(PLAIN.year())),
            yearMonth.yearMonth(only(PLAIN.yearMonth())),
            monthDay.monthDay(only(PLAIN.monthDay())),
            zone.zone(only(PLAIN.zone())),
            zone.zone(PLAIN.zone())));
  }

  @Test
  void handMadeKeys(TestTable table) {
    assertThat(TillAsyncTable.on(table.asyncClient()).tableName()).isEqualTo("release-till");
    TillAsyncTable.on(table.asyncClient(), table.name()).createTable().join();
    TillAsyncTable till = TillAsyncTable.on(table.asyncClient(), options(table.name()));
    till.bill().create(BILL).join();
    till.reminder().create(REMINDER).join();

    assertThat(till.workOf("Kim").get().join()).isEqualTo(new WorkOf(List.of(BILL)));
    assertThat(
            List.of(till.bill().byClerk("Kim").due(DAY), till.bill().byClerk("Kim").due(only(DAY))))
        .allSatisfy(query -> assertThat(query.list().join()).containsExactly(BILL));
    var priority = till.reminder().byRecipient("a-b.c");
    assertThat(
            List.of(
                priority.priority(only(-1)),
                priority.priority(-1).sent(DAY),
                priority.priority(-1).sent(only(DAY))))
        .allSatisfy(query -> assertThat(query.list().join()).containsExactly(REMINDER));
  }

  @Test
  void aNumericKey(TestTable table) {
    assertThat(ScoresAsyncTable.on(table.asyncClient()).tableName()).isEqualTo("release-scores");
    ScoresAsyncTable.on(table.asyncClient(), table.name()).createTable().join();

    assertThat(
            ScoresAsyncTable.on(table.asyncClient(), options(table.name()))
                .score()
                .get(ScoreKey.of(1))
                .join())
        .isEmpty();
  }

  private static <V> KeyRange<V> only(V value) {
    return KeyRange.between(value, value);
  }

  private static <F, N, K extends ItemKey<N>> void assertLeads(
      ItemKey<F> from, Hop<F, N, K> hop, K to) {
    assertThat(db.traverse(from).follow(hop).keys().join()).containsExactly(to);
  }

  private static void assertEachFindsPlain(List<AsyncQuery<Sample, SampleConditions>> queries) {
    assertThat(queries)
        .allSatisfy(
            query ->
                assertThat(query.list().join())
                    .extracting(Sample::code)
                    .containsExactly(PLAIN.code()));
  }
}
