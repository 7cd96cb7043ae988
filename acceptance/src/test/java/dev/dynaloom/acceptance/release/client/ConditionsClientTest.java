// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIFT;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.LATE;
import static dev.dynaloom.acceptance.release.Cast.LOUD;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.PLAIN;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.BillKey;
import dev.dynaloom.acceptance.release.FanKey;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.FollowKey;
import dev.dynaloom.acceptance.release.FriendKey;
import dev.dynaloom.acceptance.release.GiftKey;
import dev.dynaloom.acceptance.release.GigId;
import dev.dynaloom.acceptance.release.LineKey;
import dev.dynaloom.acceptance.release.MeetingKey;
import dev.dynaloom.acceptance.release.OrderKey;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.ReminderKey;
import dev.dynaloom.acceptance.release.RuleKey;
import dev.dynaloom.acceptance.release.SampleKey;
import dev.dynaloom.acceptance.release.ScoreKey;
import dev.dynaloom.acceptance.release.Scores.Score;
import dev.dynaloom.acceptance.release.ScoresTable;
import dev.dynaloom.acceptance.release.SlotKey;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.acceptance.release.Story;
import dev.dynaloom.acceptance.release.TillTable;
import dev.dynaloom.acceptance.release.TipKey;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.ItemActions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tests each field of each type, through its actions in a transaction where it has a check. */
@DynamoDbTest
class ConditionsClientTest {
  private static FestivalTable db;

  @BeforeAll
  static void fill(TestTable table) {
    db = FestivalTable.on(table.client(), options(table.name()));
    Story.fill(db);
  }

  @Test
  void nodes() {
    assertHolds(
        db,
        tx -> tx.person(),
        PersonKey.of(ADA),
        c -> all(c.id().eq(1L), c.email().eq(ADA.email()), c.allergy().eq("nuts")));
    assertHolds(
        db,
        tx -> tx.bands(),
        BandId.of(OWLS),
        c ->
            all(
                c.exists(),
                c.code().eq("owls"),
                c.title().eq("The Owls"),
                c.contact().isPresent()));
    assertHolds(
        db,
        tx -> tx.stage(),
        StageKey.of(TENT),
        c -> all(c.exists(), c.site().eq("north field"), c.number().eq(1), c.name().eq("Tent")));
  }

  @Test
  void edges() {
    assertHolds(
        db,
        tx -> tx.friend(),
        FriendKey.of(2, 1),
        c -> all(c.exists(), c.one().eq(2L), c.other().eq(1L)));
    assertHolds(
        db,
        tx -> tx.follow(),
        FollowKey.of(1, 2),
        c -> all(c.exists(), c.follower().eq(1L), c.followed().eq(2L)));
    assertHolds(
        db,
        tx -> tx.fan(),
        FanKey.of(1, "owls"),
        c -> all(c.exists(), c.person().eq(1L), c.band().eq("owls"), c.name().eq(ADA.name())));
    assertHolds(
        db,
        tx -> tx.gigs(),
        GigId.of(GIG),
        c ->
            all(
                c.exists(),
                c.band().eq("owls"),
                c.stageSite().eq("north field"),
                c.stageNumber().eq(1),
                c.agent().eq("Vi"),
                c.fee().eq(500L)));
    assertHolds(
        db,
        tx -> tx.meeting(),
        MeetingKey.of(1, 2, "owls"),
        c -> all(c.exists(), c.one().eq(1L), c.other().eq(2L), c.band().eq("owls")));
    assertHolds(
        db,
        tx -> tx.gift(),
        GiftKey.of(GIFT),
        c ->
            all(
                c.exists(),
                c.person().eq(1L),
                c.band().eq("owls"),
                c.site().eq("north field"),
                c.number().eq(1)));
    assertHolds(
        db,
        tx -> tx.tip(),
        TipKey.of(TIP),
        c ->
            all(
                c.exists(),
                c.band().eq("wrens"),
                c.site().eq("north field"),
                c.number().eq(1),
                c.person().eq(1L)));
  }

  @Test
  void otherEntities() {
    Order first = order(1, 1);
    assertHolds(
        db,
        tx -> tx.order(),
        OrderKey.of(first),
        c ->
            all(
                c.orderId().eq(first.orderId()),
                c.customer().eq(1L),
                c.status().eq(Status.OPEN),
                c.placedAt().above(NOW),
                c.reference().eq("R1"),
                c.total().eq(BigDecimal.ONE),
                c.version().eq(1)));
    assertHolds(
        db,
        tx -> tx.line(),
        LineKey.of(first.orderId(), 1),
        c ->
            all(
                c.exists(),
                c.order().eq(first.orderId()),
                c.number().eq(1),
                c.product().eq("pass")));
    assertHolds(
        db,
        tx -> tx.slot(),
        SlotKey.of(ENCORE),
        c -> all(c.day().eq(DAY), c.number().eq(10), c.title().eq("Encore")));
    assertHolds(
        db,
        tx -> tx.rule(),
        RuleKey.of("noise"),
        c ->
            all(c.exists(), c.code().eq("noise"), c.version().eq(2L), c.text().contains("eleven")));
  }

  @Test
  void everyTypeOfField() {
    assertHolds(
        db,
        tx -> tx.sample(),
        SampleKey.of(PLAIN),
        c ->
            all(
                c.exists(),
                c.code().eq(PLAIN.code()),
                c.text().eq(PLAIN.text()),
                c.letter().eq(PLAIN.letter()),
                c.flag().eq(PLAIN.flag()),
                c.tiny().eq(PLAIN.tiny()),
                c.small().eq(PLAIN.small()),
                c.medium().eq(PLAIN.medium()),
                c.large().eq(PLAIN.large()),
                c.huge().eq(PLAIN.huge()),
                c.single().eq(PLAIN.single()),
                c.precise().eq(PLAIN.precise()),
                c.decimal().eq(PLAIN.decimal()),
                c.uuid().eq(PLAIN.uuid()),
                c.status().eq(PLAIN.status()),
                c.bytes().eq(PLAIN.bytes()),
                c.instant().eq(PLAIN.instant()),
                c.date().eq(PLAIN.date()),
                c.time().eq(PLAIN.time()),
                c.dateTime().eq(PLAIN.dateTime()),
                c.year().eq(PLAIN.year()),
                c.yearMonth().eq(PLAIN.yearMonth()),
                c.monthDay().eq(PLAIN.monthDay()),
                c.zone().eq(PLAIN.zone()),
                c.offset().eq(PLAIN.offset()),
                c.currency().eq(PLAIN.currency()),
                c.moments().eq(PLAIN.moments()),
                c.containers().eq(PLAIN.containers()),
                c.payments().eq(PLAIN.payments()),
                c.sentence().eq(PLAIN.sentence()),
                c.price().eq(PLAIN.price()),
                c.maybe().eq(1)));
  }

  @Test
  void appendOnlyTypesInFilters() {
    assertThat(
            db.reading()
                .onDay("gate", DAY)
                .filter(
                    c ->
                        all(
                            c.exists(),
                            c.sensor().eq("gate"),
                            c.at().above(NOW),
                            c.decibels().above(90.0),
                            c.expires().eq(LATE)))
                .list())
        .containsExactly(LOUD);
    assertThat(
            db.glance()
                .from(PersonKey.of(ADA))
                .filter(c -> all(c.exists(), c.person().eq(1L), c.band().eq("wrens")))
                .count())
        .isOne();
  }

  @Test
  void handMadeKeys(TestTable table) {
    TillTable till = TillTable.on(table.client(), table.name());
    till.createTable();
    till.bill().create(BILL);
    till.reminder().create(REMINDER);

    assertHolds(
        till,
        tx -> tx.bill(),
        BillKey.of(BILL),
        c ->
            all(
                c.exists(),
                c.clerk().eq("Kim"),
                c.due().eq(DAY),
                c.site().eq("north"),
                c.desk().eq("d1"),
                c.items().eq(3),
                c.total().eq(BILL.total())));
    assertHolds(
        till,
        tx -> tx.reminder(),
        ReminderKey.of(REMINDER),
        c ->
            all(
                c.exists(),
                c.id().eq(-7L),
                c.recipient().eq("a-b.c"),
                c.priority().eq(-1),
                c.sent().eq(DAY),
                c.expires().eq(LATE)));
  }

  @Test
  void aNumericKey(TestTable table) {
    ScoresTable scores = ScoresTable.on(table.client(), table.name());
    scores.createTable();
    scores.score().create(new Score(1, 10));

    assertHolds(
        scores,
        tx -> tx.score(),
        ScoreKey.of(1),
        c -> all(c.exists(), c.game().eq(1L), c.points().eq(10)));
  }

  private static Condition all(Condition... parts) {
    return Stream.of(parts).reduce(Condition::and).orElseThrow();
  }

  /** The condition passes, and its opposite does not. */
  private static <X, K, C> void assertHolds(
      DynaloomTable<X> table,
      Function<X, ItemActions<?, K, ?, C>> actions,
      K key,
      Function<C, Condition> condition) {
    table.transaction(tx -> actions.apply(tx).check(key, condition));
    assertThatThrownBy(
            () ->
                table.transaction(
                    tx -> actions.apply(tx).check(key, condition.andThen(Condition::negate))))
        .isInstanceOf(ConditionFailedException.class);
  }
}
