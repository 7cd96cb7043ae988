// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.LATE;
import static dev.dynaloom.acceptance.release.Cast.ODD;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.PLAIN;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.WRENS;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.BandsChanges;
import dev.dynaloom.acceptance.release.BillKey;
import dev.dynaloom.acceptance.release.Festival.Friend;
import dev.dynaloom.acceptance.release.Festival.Gig;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.Person;
import dev.dynaloom.acceptance.release.Festival.Slot;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.FriendKey;
import dev.dynaloom.acceptance.release.GigId;
import dev.dynaloom.acceptance.release.LineKey;
import dev.dynaloom.acceptance.release.OrderChanges;
import dev.dynaloom.acceptance.release.OrderKey;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.ReminderKey;
import dev.dynaloom.acceptance.release.Sample;
import dev.dynaloom.acceptance.release.SampleChanges;
import dev.dynaloom.acceptance.release.SampleKey;
import dev.dynaloom.acceptance.release.SampleStore;
import dev.dynaloom.acceptance.release.ScoreKey;
import dev.dynaloom.acceptance.release.Scores.Score;
import dev.dynaloom.acceptance.release.ScoresTable;
import dev.dynaloom.acceptance.release.SlotKey;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.acceptance.release.Story;
import dev.dynaloom.acceptance.release.Till.Bill;
import dev.dynaloom.acceptance.release.Till.Reminder;
import dev.dynaloom.acceptance.release.TillTable;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Makes each generated change to each field. */
@DynamoDbTest
class ChangesClientTest {
  @Test
  void nodesAndEdges(TestTable table) {
    FestivalTable db = filled(table);

    assertThat(
            db.person()
                .update(
                    PersonKey.of(BEN),
                    p ->
                        p.email("b@example.com")
                            .allergy("hay")
                            .skills(Set.of("x"))
                            .notes(List.of("y"))))
        .isEqualTo(new Person(2, "Ben", "b@example.com", "hay", 0, Set.of("x"), List.of("y")));
    assertThat(db.bands().update(BandId.of(WRENS), b -> b.contact("w@example.com")).contact())
        .contains("w@example.com");
    assertThat(db.bands().update(BandId.of(OWLS), BandsChanges::removeContact).contact()).isEmpty();
    assertThat(db.stage().update(StageKey.of(TENT), s -> s.name("Barn")).getName())
        .isEqualTo("Barn");
    assertThat(db.friend().update(FriendKey.of(1, 2), f -> f.closeness(1).addCloseness(2)))
        .isEqualTo(new Friend(1, 2, 3));
    assertThat(db.gigs().update(GigId.of(GIG), g -> g.agent("Al").fee(1).addFee(2)))
        .isEqualTo(new Gig("owls", "north field", 1, "Al", 3));
  }

  @Test
  void otherEntities(TestTable table) {
    FestivalTable db = filled(table);
    OrderKey first = OrderKey.of(order(1, 1));

    assertThat(
            db.order()
                .update(
                    first,
                    o ->
                        o.customer(2)
                            .addCustomer(3)
                            .status(Status.SHIPPED)
                            .placedAt(LATE)
                            .reference("S1")
                            .courier("Sam")
                            .total(BigDecimal.ONE)
                            .addTotal(BigDecimal.TEN)))
        .isEqualTo(
            new Order(
                first.orderId(), 5, Status.SHIPPED, LATE, "S1", "Sam", BigDecimal.valueOf(11), 2));
    assertThat(db.order().update(first, OrderChanges::removeCourier).courier()).isNull();
    assertThat(db.line().update(LineKey.of(first.orderId(), 1), l -> l.product("hat")).product())
        .isEqualTo("hat");
    assertThat(db.slot().update(SlotKey.of(ENCORE), s -> s.title("Last")))
        .isEqualTo(new Slot(DAY, 10, "Last"));
  }

  @Test
  void everyTypeOfFieldIsSet(TestTable table) {
    Sample changed =
        filled(table)
            .sample()
            .update(
                SampleKey.of(ODD),
                s ->
                    s.text(PLAIN.text())
                        .letter(PLAIN.letter())
                        .flag(PLAIN.flag())
                        .tiny(PLAIN.tiny())
                        .small(PLAIN.small())
                        .medium(PLAIN.medium())
                        .large(PLAIN.large())
                        .huge(PLAIN.huge())
                        .single(PLAIN.single())
                        .precise(PLAIN.precise())
                        .decimal(PLAIN.decimal())
                        .uuid(PLAIN.uuid())
                        .status(PLAIN.status())
                        .bytes(PLAIN.bytes())
                        .instant(PLAIN.instant())
                        .date(PLAIN.date())
                        .time(PLAIN.time())
                        .dateTime(PLAIN.dateTime())
                        .year(PLAIN.year())
                        .yearMonth(PLAIN.yearMonth())
                        .monthDay(PLAIN.monthDay())
                        .zone(PLAIN.zone())
                        .offset(PLAIN.offset())
                        .currency(PLAIN.currency())
                        .moments(PLAIN.moments())
                        .containers(PLAIN.containers())
                        .payments(PLAIN.payments())
                        .sentence(PLAIN.sentence())
                        .price(PLAIN.price())
                        .maybe(1));

    assertThat(changed).usingRecursiveComparison().ignoringFields("code").isEqualTo(PLAIN);
  }

  @Test
  void everyTypeOfNumberIsAddedTo(TestTable table) {
    SampleStore samples = filled(table).sample();

    Sample sums =
        samples.update(
            SampleKey.of(ODD),
            s ->
                s.addTiny((byte) 1)
                    .addSmall((short) 1)
                    .addMedium(1)
                    .addLarge(1)
                    .addHuge(BigInteger.ONE)
                    .addSingle(1)
                    .addPrecise(1e20)
                    .addDecimal(BigDecimal.ONE)
                    .addMaybe(1)
                    .appendToPayments(PLAIN.payments()));

    assertThat(
            List.<Object>of(
                sums.tiny(),
                sums.small(),
                sums.medium(),
                sums.large(),
                sums.huge(),
                sums.single(),
                sums.precise(),
                sums.decimal(),
                sums.maybe(),
                sums.payments()))
        .containsExactly(
            (byte) -127,
            (short) 0,
            -41,
            Long.MIN_VALUE + 1,
            BigInteger.ONE,
            -0.5f,
            0.0,
            new BigDecimal("0.95"),
            Optional.of(1),
            PLAIN.payments());
    assertThat(samples.update(SampleKey.of(ODD), SampleChanges::removeMaybe).maybe()).isEmpty();
  }

  @Test
  void handMadeKeys(TestTable table) {
    TillTable db = TillTable.on(table.client(), options(table.name()));
    db.createTable();
    db.bill().create(BILL);
    db.reminder().create(REMINDER);
    LocalDate next = DAY.plusDays(1);

    assertThat(
            db.bill()
                .update(
                    BillKey.of(BILL),
                    b ->
                        b.clerk("Lee")
                            .due(next)
                            .site("south")
                            .desk("d2")
                            .items(1)
                            .addItems(1)
                            .total(BigDecimal.ONE)
                            .addTotal(BigDecimal.TEN)))
        .isEqualTo(new Bill("a1", 42, "Lee", next, "south", "d2", 2, BigDecimal.valueOf(11)));
    assertThat(
            db.reminder()
                .update(
                    ReminderKey.of(REMINDER),
                    r ->
                        r.recipient("z")
                            .priority(1)
                            .addPriority(1)
                            .sent(next)
                            .expires(LATE.plusSeconds(1))))
        .isEqualTo(new Reminder(-7, "z", 2, next, LATE.plusSeconds(1)));
  }

  @Test
  void aNumericKey(TestTable table) {
    ScoresTable db = ScoresTable.on(table.client(), options(table.name()));
    db.createTable();
    db.score().create(new Score(1, 10));

    assertThat(db.score().update(ScoreKey.of(1), s -> s.points(1).addPoints(2)))
        .isEqualTo(new Score(1, 3));
  }

  private static FestivalTable filled(TestTable table) {
    FestivalTable db = FestivalTable.on(table.client(), options(table.name()));
    Story.fill(db);
    return db;
  }
}
