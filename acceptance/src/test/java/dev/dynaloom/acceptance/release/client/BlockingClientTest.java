// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.CHO;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.QUIET;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.FanKey;
import dev.dynaloom.acceptance.release.Festival.Band;
import dev.dynaloom.acceptance.release.Festival.Fan;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Festival.Gift;
import dev.dynaloom.acceptance.release.Festival.Glance;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.OrderSummary;
import dev.dynaloom.acceptance.release.Festival.Person;
import dev.dynaloom.acceptance.release.Festival.Rule;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.FestivalTransaction;
import dev.dynaloom.acceptance.release.FollowKey;
import dev.dynaloom.acceptance.release.GiftKey;
import dev.dynaloom.acceptance.release.Inbox;
import dev.dynaloom.acceptance.release.OrderConditions;
import dev.dynaloom.acceptance.release.OrderKey;
import dev.dynaloom.acceptance.release.PersonConditions;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.PersonStore;
import dev.dynaloom.acceptance.release.PersonUnrestricted;
import dev.dynaloom.acceptance.release.PersonWithEdges;
import dev.dynaloom.acceptance.release.RuleKey;
import dev.dynaloom.acceptance.release.RuleStore;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.runtime.CollectionQuery;
import dev.dynaloom.runtime.ConsistentQuery;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Migration;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.Traversal;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Calls each kind of method of a blocking table, from outside the model's package. */
@DynamoDbTest
class BlockingClientTest {
  private static final PersonKey ADA_KEY = PersonKey.of(1);
  private static final PersonKey BEN_KEY = PersonKey.of(BEN);
  private static final BandId OWLS_KEY = BandId.of(OWLS);
  private static final OrderKey FIRST = OrderKey.of(order(1, 1));

  private FestivalTable db;

  @BeforeEach
  void open(TestTable table) {
    db = FestivalTable.on(table.client(), options(table.name()));
    db.createTable();
    db.person().putAll(List.of(ADA, BEN));
    db.bands().create(OWLS);
  }

  @Test
  void opensAndLooksAfterATable(TestTable table) {
    assertThat(FestivalTable.on(table.client()).tableName()).isEqualTo("release-festival");
    DynaloomTable<FestivalTransaction> same = FestivalTable.on(table.client(), table.name());
    assertThat(same.verify()).isEmpty();
    assertThat(same.audit().isClean()).isTrue();
    assertThat(same.repair().mended()).isEmpty();
    Migration migration = same.migrate();
    assertThat(migration.plan().steps()).isEmpty();
    assertThat(migration.run(MigrationOptions.defaults()).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void readsAndWritesEntities() {
    PersonStore people = db.person();
    assertThat(people.get(ADA_KEY)).contains(ADA);
    assertThat(people.getConsistent(BEN_KEY)).contains(BEN);
    assertThat(people.getAll(List.of(ADA_KEY, PersonKey.of(CHO))))
        .containsOnly(entry(ADA_KEY, ADA));
    assertThat(people.getByEmail("ada@example.com")).contains(ADA);
    assertThat(people.asMedic().byName(ADA.name()).first()).contains(ADA);
    assertThat(people.unrestricted().get(ADA_KEY).map(PersonUnrestricted::name))
        .contains(ADA.name());
    assertThat(db.snapshot(List.of(ADA_KEY, OWLS_KEY)).get(OWLS_KEY)).contains(OWLS);

    people.update(
        ADA_KEY,
        p ->
            p.removeAllergy()
                .addPoints(2)
                .addToSkills(Set.of("song"))
                .appendToNotes(List.of("late")));
    assertThat(
            people.update(
                ADA_KEY,
                p -> p.name("Ada").removeFromSkills(Set.of("maths")),
                c -> c.points().eq(5)))
        .isEqualTo(
            new Person(
                1, "Ada", ADA.email(), null, 5, Set.of("verse", "song"), List.of("early", "late")));

    assertThat(people.put(CHO)).isEqualTo(CHO);
    people.delete(PersonKey.of(CHO));
    people.delete(ADA_KEY, PersonConditions::exists);
    people.deleteAll(List.of(BEN_KEY));
    assertThat(people.getAll(List.of(ADA_KEY, BEN_KEY, PersonKey.of(CHO)))).isEmpty();
  }

  @Test
  void linksAndWalks() {
    Follow follow = db.follow().link(new Follow(1, 2));
    Fan fan = db.fan().put(new Fan(2, "owls", "", ""));
    Glance glance = db.glance().link(new Glance(1, "owls"));
    db.stage().create(TENT);
    Gift gift = db.gift().link(new Gift(1, "owls", TENT.getSite(), 1));
    assertThat(db.gift().from(ADA_KEY).to(OWLS_KEY).list()).containsExactly(gift);
    assertThat(db.gift().from(ADA_KEY).via(StageKey.of(TENT)).list()).containsExactly(gift);
    assertThat(db.gift().to(OWLS_KEY).from(ADA_KEY).list()).containsExactly(gift);
    assertThat(db.gift().to(OWLS_KEY).via(StageKey.of(TENT)).list()).containsExactly(gift);
    PersonWithEdges ada =
        db.person().withEdges(ADA_KEY).consistent().readBudget(50).allowIncomplete().get();
    assertThat(ada.followFrom()).containsExactly(follow);
    assertThat(ada.glance()).containsExactly(glance);

    Hop<Person, Band, BandId> likes = db.fan().forward();
    Traversal<Person, PersonKey> start = db.traverse(ADA_KEY);
    assertThat(start.followUpTo(2, db.follow().forward()).follow(likes).requestBudget(9).nodes())
        .containsExactly(OWLS);
    assertThat(
            start.revisiting().follow(db.follow().forward()).follow(db.follow().backward()).keys())
        .containsExactly(ADA_KEY);
    assertThat(start.shortestPathTo(OWLS_KEY, 3, db.follow().forward(), likes))
        .contains(List.of(ADA_KEY, BEN_KEY, OWLS_KEY));

    db.bands().updateInSteps(OWLS_KEY, band -> band.title("Owls"));
    db.follow().unlink(FollowKey.of(ADA_KEY, BEN_KEY));
    db.fan().unlink(FanKey.of(fan), c -> c.bandTitle().eq("Owls"));
    assertThat(db.bands().edgeCounts(OWLS_KEY).total()).isOne();
    db.gift().unlinkAll(List.of(GiftKey.of(gift)));
    db.bands().deleteWithEdges(OWLS_KEY);
    assertThat(db.bands().get(OWLS_KEY)).isEmpty();
  }

  @Test
  void queries() {
    List<Order> orders = List.of(order(1, 1), order(2, 1));
    db.transaction(tx -> tx.order().create(order(1, 0)));
    db.transaction("second", tx -> tx.order().create(order(2, 0)));

    Query<Order, OrderConditions> query =
        db.order().byCustomer(1).status(Status.OPEN).placedAt(KeyRange.atLeast(NOW));
    assertThat(
            query
                .descending()
                .limit(1)
                .filter(c -> c.courier().isPresent())
                .readBudget(9)
                .allowIncomplete()
                .list())
        .containsExactly(orders.get(0));
    assertThat(query.count()).isEqualTo(2);
    assertThat(query.first()).contains(orders.get(0));
    assertThat(query.page(1, query.page(1, null).cursor().orElseThrow()).items())
        .containsExactly(orders.get(1));
    assertThat(query.explain().index()).contains("GSI2");
    assertThat(query.stream()).isEqualTo(orders);

    ConsistentQuery<Order, OrderConditions> lookup = db.order().byReference("R1");
    assertThat(
            lookup
                .descending()
                .limit(1)
                .filter(OrderConditions::exists)
                .readBudget(9)
                .allowIncomplete()
                .consistent()
                .list())
        .containsExactly(orders.get(0));
    assertThat(
            db.order()
                .all()
                .segments(2)
                .consistent()
                .readBudget(99)
                .filter(c -> c.courier().isAbsent())
                .limit(1)
                .list())
        .containsExactly(orders.get(1));
    assertThat(db.order().byCourier("Pat").list())
        .extracting(OrderSummary::total)
        .containsExactly(BigDecimal.ONE);

    CollectionQuery<Inbox> inbox = db.inbox(1).readBudget(9).allowIncomplete();
    assertThat(inbox.get().open()).isEqualTo(orders);
    assertThat(inbox.explain().pattern()).isEqualTo("inbox");
    assertThat(db.orderDetails(FIRST.orderId()).get().order()).contains(orders.get(0));
  }

  @Test
  void keepsVersionsAndAppends() {
    RuleKey key = RuleKey.of("noise");
    RuleStore rules = db.as("Ada", "neighbours").rule();
    rules.putDraft(new Rule("noise", 0, "Ten"));
    rules.updateDraft(key, rule -> rule.text("Eleven"));
    assertThat(rules.commitDraft(key)).isEqualTo(new Rule("noise", 1, "Eleven"));
    rules.updateDraft(key, rule -> rule.text("Never"));
    rules.discardDraft(key);
    HistoryEntry<Rule> first = rules.version(key, 1).orElseThrow();
    assertThat(first.author()).contains("Ada");
    assertThat(rules.newest(key)).contains(first);
    assertThat(rules.history(key).list()).containsExactly(first);

    assertThat(db.reading().create(QUIET)).isEqualTo(QUIET);
    assertThat(db.reading().onDay("gate", DAY).at(NOW).list()).containsExactly(QUIET);
    assertThat(db.reading().hourly("gate", NOW)).as("before any consumer has run").isEmpty();
  }
}
