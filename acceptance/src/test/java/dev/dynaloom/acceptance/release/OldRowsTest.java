// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.CHO;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.LOUD;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.ODD;
import static dev.dynaloom.acceptance.release.Cast.OPENING;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.PLAIN;
import static dev.dynaloom.acceptance.release.Cast.QUIET;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.WRENS;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.dynaloom.acceptance.release.Festival.Band;
import dev.dynaloom.acceptance.release.Festival.Fan;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Festival.Friend;
import dev.dynaloom.acceptance.release.Festival.Gift;
import dev.dynaloom.acceptance.release.Festival.Gig;
import dev.dynaloom.acceptance.release.Festival.Glance;
import dev.dynaloom.acceptance.release.Festival.Line;
import dev.dynaloom.acceptance.release.Festival.Meeting;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.OrderSummary;
import dev.dynaloom.acceptance.release.Festival.Rule;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.Festival.Tip;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.RecordsLostException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.Year;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** The release's rows with derived keys can be read, and written over. */
@EngineTest
class OldRowsTest {
  private static final PersonKey ADA_KEY = PersonKey.of(ADA);
  private static final PersonKey BEN_KEY = PersonKey.of(BEN);
  private static final BandId OWLS_KEY = BandId.of(OWLS);
  private static final RuleKey NOISE = RuleKey.of("noise");

  private Sandbox sandbox;
  private FestivalTable db;

  @BeforeEach
  void restore(Sandbox sandbox) throws IOException {
    this.sandbox = sandbox;
    FestivalTable.on(sandbox.client(), sandbox.name()).createTable();
    Rows.restore(sandbox, "festival");
    db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
  }

  @Test
  void nodesAndEdgesReadBack() {
    assertThat(db.verify()).isEmpty();
    assertThat(db.person().getByEmail("ADA@example.com")).contains(ADA);
    assertThat(db.person().byName("Ben").list()).containsExactly(BEN);
    assertThat(db.bands().getByContact("owls@example.com")).contains(OWLS);
    assertThat(db.stage().getByName("north field", "Tent").orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(TENT);

    Fan fan = new Fan(1, "owls", ADA.name(), OWLS.title());
    Gift gift = new Gift(1, "owls", "north field", 1);
    assertThat(db.friend().from(ADA_KEY).list())
        .containsExactly(new Friend(1, 1, 1), new Friend(1, 2, 9));
    assertThat(db.friend().get(FriendKey.of(2, 1))).contains(new Friend(2, 1, 9));
    assertThat(db.follow().from(ADA_KEY).list()).containsExactly(new Follow(1, 2));
    assertThat(db.follow().to(BEN_KEY).list()).containsExactly(new Follow(1, 2));
    assertThat(db.fan().from(ADA_KEY).list()).containsExactly(fan);
    assertThat(db.fan().to(OWLS_KEY).list()).containsExactly(fan);
    assertThat(db.gigs().to(StageKey.of(TENT)).list()).containsExactly(GIG);
    assertThat(db.gigs().byAgent("Vi").fee(KeyRange.above(499L)).list()).containsExactly(GIG);
    assertThat(db.glance().from(ADA_KEY).list()).containsExactly(new Glance(1, "wrens"));
    assertThat(db.meeting().from(ADA_KEY).to(BEN_KEY).list())
        .containsExactly(new Meeting(1, 2, "owls"));
    assertThat(db.meeting().from(BEN_KEY).via(OWLS_KEY).list())
        .containsExactly(new Meeting(2, 1, "owls"));
    assertThat(db.gift().from(ADA_KEY).via(StageKey.of(TENT)).list()).containsExactly(gift);
    assertThat(db.gift().to(OWLS_KEY).from(ADA_KEY).list()).containsExactly(gift);
    assertThat(db.tip().from(BandId.of(WRENS)).via(ADA_KEY).list()).containsExactly(TIP);
    assertThat(db.tip().to(StageKey.of(TENT)).via(ADA_KEY).list()).containsExactly(TIP);
    assertThat(db.tip().to(StageKey.of(TENT)).list()).containsExactly(TIP);
    assertThat(db.bands().edgeCounts(OWLS_KEY))
        .isEqualTo(
            new EdgeCounts(
                4,
                Map.of(Gig.class, 1L, Tip.class, 0L),
                Map.of(Fan.class, 1L, Gift.class, 1L),
                Map.of(Meeting.class, 1L)));
  }

  @Test
  void patternsHistoryAndAggregatesReadBack() {
    Order first = order(1, 1);
    List<Order> orders = List.of(first, order(2, 1), order(3, 1), order(4, 1));
    assertThat(db.order().byCustomer(1).list()).isEqualTo(orders);
    assertThat(db.order().open().list()).isEqualTo(orders);
    assertThat(db.order().all().list()).containsExactlyInAnyOrderElementsOf(orders);
    assertThat(db.order().byReference("R1").consistent().list()).containsExactly(first);
    assertThat(db.order().byCourier("Pat").list())
        .containsExactly(new OrderSummary(first.orderId(), BigDecimal.ONE));
    assertThat(db.orderDetails(first.orderId()).get().lines())
        .containsExactly(new Line(first.orderId(), 1, "pass"));
    assertThat(db.inbox(1).get()).isEqualTo(new Inbox(Optional.of(ADA), orders));
    assertThat(db.slot().ofDay(DAY).list()).containsExactly(OPENING, ENCORE);
    assertThat(db.slot().byTitle(DAY).list()).containsExactly(ENCORE, OPENING);
    assertThat(db.reading().onDay("gate", DAY).list()).containsExactly(QUIET, LOUD);

    assertThat(db.rule().history(NOISE).list())
        .containsExactly(
            new HistoryEntry<>(
                1,
                HistoryEntry.Kind.WRITTEN,
                new Rule("noise", 1, "Quiet at ten"),
                NOW,
                Optional.of("Ada"),
                Optional.of("first")),
            new HistoryEntry<>(
                2,
                HistoryEntry.Kind.WRITTEN,
                new Rule("noise", 2, "Quiet at eleven"),
                NOW,
                Optional.empty(),
                Optional.empty()));
    assertThat(db.rule().newest(NOISE).orElseThrow().kind()).isEqualTo(HistoryEntry.Kind.DRAFT);
    assertThat(db.rule().newest(RuleKey.of("dogs")).orElseThrow().kind())
        .isEqualTo(HistoryEntry.Kind.DELETED);

    assertOrderFigures(4, "10");
    ReadingHourly hour = db.reading().hourly("gate", NOW).orElseThrow();
    assertThat(hour.decibelsSum()).isEqualByComparingTo("140");
    assertThat(List.of(hour.decibelsMin(), hour.decibelsMax())).containsExactly(41.5, 98.5);
    assertThat(db.reading().yearly(Year.of(2030))).contains(new ReadingYearly(2));
  }

  @Test
  void everyTypeOfFieldAndKeyReadsBack() {
    for (Sample s : List.of(PLAIN, ODD)) {
      List<Optional<Sample>> found =
          List.of(
              db.sample().get(SampleKey.of(s)),
              db.sample()
                  .withScalars(
                      s.text(),
                      s.letter(),
                      s.flag(),
                      s.tiny(),
                      s.small(),
                      s.medium(),
                      s.large(),
                      s.huge(),
                      s.single(),
                      s.precise(),
                      s.decimal(),
                      s.uuid(),
                      s.status(),
                      s.bytes())
                  .first(),
              db.sample()
                  .withTimes(
                      s.instant(),
                      s.date(),
                      s.time(),
                      s.dateTime(),
                      s.year(),
                      s.yearMonth(),
                      s.monthDay(),
                      s.zone(),
                      s.offset())
                  .first(),
              db.sample()
                  .byScalars(s.currency())
                  .medium(s.medium())
                  .text(s.text())
                  .letter(s.letter())
                  .flag(s.flag())
                  .tiny(s.tiny())
                  .small(s.small())
                  .large(s.large())
                  .huge(s.huge())
                  .single(s.single())
                  .precise(s.precise())
                  .decimal(s.decimal())
                  .uuid(s.uuid())
                  .status(s.status())
                  .bytes(s.bytes())
                  .first(),
              db.sample()
                  .byTimes(s.currency(), YearMonth.from(DAY))
                  .instant(s.instant())
                  .time(s.time())
                  .dateTime(s.dateTime())
                  .year(s.year())
                  .yearMonth(s.yearMonth())
                  .monthDay(s.monthDay())
                  .zone(s.zone())
                  .first());
      assertThat(found)
          .allSatisfy(
              value -> assertThat(value.orElseThrow()).usingRecursiveComparison().isEqualTo(s));
    }
  }

  @Test
  void cursorsLeadToTheirNextPage() throws IOException {
    Map<String, String> cursors = Rows.cursors("cursors");
    Map<String, List<String>> next = new HashMap<>();
    Story.pagings(db)
        .forEach(
            (name, query) ->
                next.put(
                    name,
                    query.page(2, cursors.get(name)).items().stream()
                        .map(Order::reference)
                        .toList()));

    assertThat(next)
        .containsOnly(
            entry("plain", List.of("R2", "R3")),
            entry("narrowed", List.of("R2", "R1")),
            entry("sharded", List.of("R2", "R3")));
    assertThat(db.order().all().page(99, cursors.get("scan")).items()).hasSize(3);
  }

  @Test
  void interruptedWorkIsFinishedByCallingItAgain() {
    assertThat(db.audit().findings())
        .filteredOn(finding -> finding.kind() == Finding.Kind.UNFINISHED_WORK)
        .extracting(Finding::partitionKey)
        .containsExactlyInAnyOrder(
            PersonKey.of(CHO).partitionKey(), BandId.of(WRENS).partitionKey());

    db.person().deleteWithEdges(PersonKey.of(CHO));
    db.bands().updateInSteps(BandId.of(WRENS), band -> {});

    assertWorkIsFinished();
  }

  @Test
  void writesGoOnTopAndLeaveNothingBehind() {
    db.repair();
    assertWorkIsFinished();

    Story.placeFirstOrder(db);
    assertThatThrownBy(() -> db.bands().create(new Band("x", "X", Optional.of("ben@example.com"))))
        .isInstanceOf(UniqueViolationException.class);
    db.person().update(ADA_KEY, person -> person.name("Ada").email("new@example.com"));
    db.person().deleteWithEdges(BEN_KEY);
    db.gigs().update(GigId.of(GIG), gig -> gig.addFee(1));
    db.tip().unlink(TipKey.of(TIP));
    db.gift().unlink(GiftKey.of(1, "owls", "north field", 1));
    db.order()
        .update(
            OrderKey.of(order(1, 1)),
            order -> order.status(Status.SHIPPED).reference("S1").removeCourier());
    db.order().put(order(2, 1));
    db.sample().delete(SampleKey.of(ODD));

    assertThat(db.rule().commitDraft(NOISE)).isEqualTo(new Rule("noise", 3, "Quiet at midnight"));
    assertThat(db.fan().to(OWLS_KEY).list()).extracting(Fan::name).containsExactly("Ada");
    assertThat(db.order().open().list()).containsExactly(order(2, 2), order(3, 1), order(4, 1));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void receiptsKeepItemsFromBeingCountedAgainInANewStream() {
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), Story.POLLER);
    assertThatThrownBy(poller::poll).isInstanceOf(RecordsLostException.class);
    poller.reset();
    db.order().delete(OrderKey.of(order(4, 1)));

    poller.poll();

    assertOrderFigures(3, "6");
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 0, 0));
  }

  @Test
  void aPollerResumesFromItsCheckpoint() throws IOException {
    Map<String, AttributeValue> checkpoint =
        Rows.captured("festival").stream()
            .filter(row -> row.containsKey("_shards"))
            .findFirst()
            .orElseThrow();
    Rows.put(sandbox, movedToTheEndOfThisStream(checkpoint));
    db.order().create(order(6, 0));

    assertThat(db.changeConsumer().poller(sandbox.streamsClient(), Story.POLLER).poll()).isOne();
    assertOrderFigures(5, "16");
  }

  /** Each table has its own stream, and a checkpoint lapses after a day. */
  private Map<String, AttributeValue> movedToTheEndOfThisStream(
      Map<String, AttributeValue> checkpoint) {
    DynamoDbStreamsClient streams = sandbox.streamsClient();
    String arn =
        sandbox
            .rawClient()
            .describeTable(table -> table.tableName(sandbox.name()))
            .table()
            .latestStreamArn();
    String shard =
        streams
            .describeStream(stream -> stream.streamArn(arn))
            .streamDescription()
            .shards()
            .get(0)
            .shardId();
    String start =
        streams
            .getShardIterator(
                at ->
                    at.streamArn(arn)
                        .shardId(shard)
                        .shardIteratorType(ShardIteratorType.TRIM_HORIZON))
            .shardIterator();
    List<Record> records = streams.getRecords(get -> get.shardIterator(start)).records();
    String last = records.get(records.size() - 1).dynamodb().sequenceNumber();
    Map<String, AttributeValue> moved = new HashMap<>(checkpoint);
    moved.put("_stream", AttributeValue.fromS(arn));
    moved.put("_shards", AttributeValue.fromM(Map.of(shard, AttributeValue.fromS(last))));
    moved.put("_caughtUp", AttributeValue.fromN(Long.toString(Instant.now().getEpochSecond())));
    return moved;
  }

  private void assertWorkIsFinished() {
    assertThat(db.person().getByEmail(CHO.email())).isEmpty();
    assertThat(db.friend().from(BEN_KEY).list()).containsExactly(new Friend(2, 1, 9));
    assertThat(db.fan().from(BEN_KEY).list())
        .extracting(Fan::bandTitle)
        .containsExactly("New Wrens");
    assertThat(db.audit().findings()).isEmpty();
  }

  private void assertOrderFigures(long count, String sum) {
    OrderPerCustomer figures = db.order().perCustomer(1).orElseThrow();
    assertThat(figures.count()).isEqualTo(count);
    assertThat(figures.totalSum()).isEqualByComparingTo(sum);
  }
}
