// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIFT;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.ODD;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.QUIET;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.WRENS;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.BillKey;
import dev.dynaloom.acceptance.release.FanKey;
import dev.dynaloom.acceptance.release.Festival.Fan;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Festival.Friend;
import dev.dynaloom.acceptance.release.Festival.Glance;
import dev.dynaloom.acceptance.release.Festival.Line;
import dev.dynaloom.acceptance.release.Festival.Meeting;
import dev.dynaloom.acceptance.release.Festival.Rule;
import dev.dynaloom.acceptance.release.FollowKey;
import dev.dynaloom.acceptance.release.FriendKey;
import dev.dynaloom.acceptance.release.GiftKey;
import dev.dynaloom.acceptance.release.GigId;
import dev.dynaloom.acceptance.release.GlanceKey;
import dev.dynaloom.acceptance.release.LineKey;
import dev.dynaloom.acceptance.release.MeetingKey;
import dev.dynaloom.acceptance.release.OrderKey;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.ReadingKey;
import dev.dynaloom.acceptance.release.ReminderKey;
import dev.dynaloom.acceptance.release.RuleKey;
import dev.dynaloom.acceptance.release.SampleKey;
import dev.dynaloom.acceptance.release.ScoreKey;
import dev.dynaloom.acceptance.release.Scores.Score;
import dev.dynaloom.acceptance.release.SlotKey;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.acceptance.release.TipKey;
import dev.dynaloom.runtime.ItemKey;
import java.util.UUID;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** Makes each generated key in every way, and takes it apart. */
class KeysClientTest {
  private static final PersonKey ONE = new PersonKey(1);
  private static final PersonKey TWO = new PersonKey(2);
  private static final BandId BAND = new BandId("owls");
  private static final StageKey STAGE = new StageKey("north field", 1);

  @Test
  void nodes() {
    assertSame(PersonKey::parse, ONE, PersonKey.of(ONE.id()), PersonKey.of(ADA));
    assertSame(BandId::parse, BAND, BandId.of(BAND.code()), BandId.of(OWLS));
    assertSame(
        StageKey::parse, STAGE, StageKey.of(STAGE.site(), STAGE.number()), StageKey.of(TENT));
  }

  @Test
  void otherEntities() {
    OrderKey order = new OrderKey(new UUID(0, 1));
    assertSame(OrderKey::parse, order, OrderKey.of(order.orderId()), OrderKey.of(order(1, 1)));
    LineKey line = new LineKey(order.orderId(), 2);
    assertSame(
        LineKey::parse,
        line,
        LineKey.of(line.order(), line.number()),
        LineKey.of(new Line(order.orderId(), 2, "pass")));
    SlotKey slot = new SlotKey(DAY, 10);
    assertSame(SlotKey::parse, slot, SlotKey.of(slot.day(), slot.number()), SlotKey.of(ENCORE));
    ReadingKey reading = new ReadingKey("gate", NOW);
    assertSame(
        ReadingKey::parse,
        reading,
        ReadingKey.of(reading.sensor(), reading.at()),
        ReadingKey.of(QUIET));
    RuleKey rule = new RuleKey("noise");
    assertSame(RuleKey::parse, rule, RuleKey.of(rule.code()), RuleKey.of(new Rule("noise", 1, "")));
    SampleKey sample = new SampleKey(ODD.code());
    assertSame(SampleKey::parse, sample, SampleKey.of(sample.code()), SampleKey.of(ODD));
  }

  @Test
  void entitiesOfAdoptedTables() {
    BillKey bill = new BillKey("a1", 42);
    assertSame(BillKey::parse, bill, BillKey.of(bill.account(), bill.number()), BillKey.of(BILL));
    ReminderKey reminder = new ReminderKey(-7);
    assertSame(
        ReminderKey::parse, reminder, ReminderKey.of(reminder.id()), ReminderKey.of(REMINDER));
    ScoreKey score = new ScoreKey(1);
    assertSame(ScoreKey::parse, score, ScoreKey.of(score.game()), ScoreKey.of(new Score(1, 0)));
  }

  @Test
  void edges() {
    FriendKey friend = new FriendKey(1, 2);
    assertSame(
        FriendKey::parse,
        friend,
        FriendKey.of(friend.one(), friend.other()),
        FriendKey.of(ONE, TWO),
        FriendKey.of(new Friend(1, 2, 9)));
    FollowKey follow = new FollowKey(2, 1);
    assertSame(
        FollowKey::parse,
        follow,
        FollowKey.of(follow.follower(), follow.followed()),
        FollowKey.of(TWO, ONE),
        FollowKey.of(new Follow(2, 1)));
    FanKey fan = new FanKey(1, "owls");
    assertSame(
        FanKey::parse,
        fan,
        FanKey.of(fan.person(), fan.band()),
        FanKey.of(ONE, BAND),
        FanKey.of(new Fan(1, "owls", "", "")));
    GigId gig = new GigId("owls", "north field", 1);
    assertSame(
        GigId::parse,
        gig,
        GigId.of(gig.band(), gig.stageSite(), gig.stageNumber()),
        GigId.of(BAND, STAGE),
        GigId.of(GIG));
    GlanceKey glance = new GlanceKey(1, "owls");
    assertSame(
        GlanceKey::parse,
        glance,
        GlanceKey.of(glance.person(), glance.band()),
        GlanceKey.of(ONE, BAND),
        GlanceKey.of(new Glance(1, "owls")));
  }

  @Test
  void qualifiedEdges() {
    MeetingKey meeting = new MeetingKey(1, 2, "owls");
    assertSame(
        MeetingKey::parse,
        meeting,
        MeetingKey.of(meeting.one(), meeting.other(), meeting.band()),
        MeetingKey.of(ONE, TWO, BAND),
        MeetingKey.of(new Meeting(1, 2, "owls")));
    GiftKey gift = new GiftKey(1, "owls", "north field", 1);
    assertSame(
        GiftKey::parse,
        gift,
        GiftKey.of(gift.person(), gift.band(), gift.site(), gift.number()),
        GiftKey.of(ONE, BAND, STAGE),
        GiftKey.of(GIFT));
    TipKey tip = new TipKey("wrens", "north field", 1, 1);
    assertSame(
        TipKey::parse,
        tip,
        TipKey.of(tip.band(), tip.site(), tip.number(), tip.person()),
        TipKey.of(BandId.of(WRENS), STAGE, ONE),
        TipKey.of(TIP));
  }

  private static void assertSame(
      BiFunction<String, String, ItemKey<?>> parse, ItemKey<?> key, ItemKey<?>... others) {
    assertThat(others).containsOnly(key);
    assertThat(parse.apply(key.partitionKey(), key.sortKey())).isEqualTo(key);
  }
}
