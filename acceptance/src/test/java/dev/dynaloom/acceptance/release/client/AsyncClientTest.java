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
import dev.dynaloom.acceptance.release.FestivalAsyncTable;
import dev.dynaloom.acceptance.release.FestivalTransaction;
import dev.dynaloom.acceptance.release.FollowKey;
import dev.dynaloom.acceptance.release.GiftKey;
import dev.dynaloom.acceptance.release.Inbox;
import dev.dynaloom.acceptance.release.OrderConditions;
import dev.dynaloom.acceptance.release.OrderKey;
import dev.dynaloom.acceptance.release.PersonAsyncStore;
import dev.dynaloom.acceptance.release.PersonConditions;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.PersonUnrestricted;
import dev.dynaloom.acceptance.release.PersonWithEdges;
import dev.dynaloom.acceptance.release.RuleAsyncStore;
import dev.dynaloom.acceptance.release.RuleKey;
import dev.dynaloom.acceptance.release.StageKey;
import dev.dynaloom.runtime.AsyncCollectionQuery;
import dev.dynaloom.runtime.AsyncConsistentQuery;
import dev.dynaloom.runtime.AsyncDynaloomTable;
import dev.dynaloom.runtime.AsyncMigration;
import dev.dynaloom.runtime.AsyncQuery;
import dev.dynaloom.runtime.AsyncTraversal;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@link BlockingClientTest} with futures. */
@DynamoDbTest
class AsyncClientTest {
  private static final PersonKey ADA_KEY = PersonKey.of(1);
  private static final PersonKey BEN_KEY = PersonKey.of(BEN);
  private static final BandId OWLS_KEY = BandId.of(OWLS);
  private static final OrderKey FIRST = OrderKey.of(order(1, 1));

  private FestivalAsyncTable db;

  @BeforeEach
  void open(TestTable table) {
    db = FestivalAsyncTable.on(table.asyncClient(), options(table.name()));
    db.createTable().join();
    db.person().putAll(List.of(ADA, BEN)).join();
    db.bands().create(OWLS).join();
  }

  @Test
  void opensAndLooksAfterATable(TestTable table) {
    assertThat(FestivalAsyncTable.on(table.asyncClient()).tableName())
        .isEqualTo("release-festival");
    AsyncDynaloomTable<FestivalTransaction> same =
        FestivalAsyncTable.on(table.asyncClient(), table.name());
    assertThat(same.verify().join()).isEmpty();
    assertThat(same.audit().join().isClean()).isTrue();
    assertThat(same.repair().join().mended()).isEmpty();
    AsyncMigration migration = same.migrate().join();
    assertThat(migration.plan().steps()).isEmpty();
    assertThat(migration.run(MigrationOptions.defaults()).join().status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void readsAndWritesEntities() {
    PersonAsyncStore people = db.person();
    assertThat(people.get(ADA_KEY).join()).contains(ADA);
    assertThat(people.getConsistent(BEN_KEY).join()).contains(BEN);
    assertThat(people.getAll(List.of(ADA_KEY, PersonKey.of(CHO))).join())
        .containsOnly(entry(ADA_KEY, ADA));
    assertThat(people.getByEmail("ada@example.com").join()).contains(ADA);
    assertThat(people.asMedic().byName(ADA.name()).first().join()).contains(ADA);
    assertThat(people.unrestricted().get(ADA_KEY).join().map(PersonUnrestricted::name))
        .contains(ADA.name());
    assertThat(db.snapshot(List.of(ADA_KEY, OWLS_KEY)).join().get(OWLS_KEY)).contains(OWLS);

    people
        .update(
            ADA_KEY,
            p ->
                p.removeAllergy()
                    .addPoints(2)
                    .addToSkills(Set.of("song"))
                    .appendToNotes(List.of("late")))
        .join();
    assertThat(
            people
                .update(
                    ADA_KEY,
                    p -> p.name("Ada").removeFromSkills(Set.of("maths")),
                    c -> c.points().eq(5))
                .join())
        .isEqualTo(
            new Person(
                1, "Ada", ADA.email(), null, 5, Set.of("verse", "song"), List.of("early", "late")));

    assertThat(people.put(CHO).join()).isEqualTo(CHO);
    people.delete(PersonKey.of(CHO)).join();
    people.delete(ADA_KEY, PersonConditions::exists).join();
    people.deleteAll(List.of(BEN_KEY)).join();
    assertThat(people.getAll(List.of(ADA_KEY, BEN_KEY, PersonKey.of(CHO))).join()).isEmpty();
  }

  @Test
  void linksAndWalks() {
    Follow follow = db.follow().link(new Follow(1, 2)).join();
    Fan fan = db.fan().put(new Fan(2, "owls", "", "")).join();
    Glance glance = db.glance().link(new Glance(1, "owls")).join();
    db.stage().create(TENT).join();
    Gift gift = db.gift().link(new Gift(1, "owls", TENT.getSite(), 1)).join();
    assertThat(db.gift().from(ADA_KEY).to(OWLS_KEY).list().join()).containsExactly(gift);
    assertThat(db.gift().from(ADA_KEY).via(StageKey.of(TENT)).list().join()).containsExactly(gift);
    assertThat(db.gift().to(OWLS_KEY).from(ADA_KEY).list().join()).containsExactly(gift);
    assertThat(db.gift().to(OWLS_KEY).via(StageKey.of(TENT)).list().join()).containsExactly(gift);
    PersonWithEdges ada =
        db.person().withEdges(ADA_KEY).consistent().readBudget(50).allowIncomplete().get().join();
    assertThat(ada.followFrom()).containsExactly(follow);
    assertThat(ada.glance()).containsExactly(glance);

    Hop<Person, Band, BandId> likes = db.fan().forward();
    AsyncTraversal<Person, PersonKey> start = db.traverse(ADA_KEY);
    assertThat(
            start
                .followUpTo(2, db.follow().forward())
                .follow(likes)
                .requestBudget(9)
                .nodes()
                .join())
        .containsExactly(OWLS);
    assertThat(
            start
                .revisiting()
                .follow(db.follow().forward())
                .follow(db.follow().backward())
                .keys()
                .join())
        .containsExactly(ADA_KEY);
    assertThat(start.shortestPathTo(OWLS_KEY, 3, db.follow().forward(), likes).join())
        .contains(List.of(ADA_KEY, BEN_KEY, OWLS_KEY));

    db.bands().updateInSteps(OWLS_KEY, band -> band.title("Owls")).join();
    db.follow().unlink(FollowKey.of(ADA_KEY, BEN_KEY)).join();
    db.fan().unlink(FanKey.of(fan), c -> c.bandTitle().eq("Owls")).join();
    assertThat(db.bands().edgeCounts(OWLS_KEY).join().total()).isOne();
    db.gift().unlinkAll(List.of(GiftKey.of(gift))).join();
    db.bands().deleteWithEdges(OWLS_KEY).join();
    assertThat(db.bands().get(OWLS_KEY).join()).isEmpty();
  }

  @Test
  void queries() {
    List<Order> orders = List.of(order(1, 1), order(2, 1));
    db.transaction(tx -> tx.order().create(order(1, 0))).join();
    db.transaction("second", tx -> tx.order().create(order(2, 0))).join();

    AsyncQuery<Order, OrderConditions> query =
        db.order().byCustomer(1).status(Status.OPEN).placedAt(KeyRange.atLeast(NOW));
    assertThat(
            query
                .descending()
                .limit(1)
                .filter(c -> c.courier().isPresent())
                .readBudget(9)
                .allowIncomplete()
                .list()
                .join())
        .containsExactly(orders.get(0));
    assertThat(query.count().join()).isEqualTo(2);
    assertThat(query.first().join()).contains(orders.get(0));
    assertThat(query.page(1, query.page(1, null).join().cursor().orElseThrow()).join().items())
        .containsExactly(orders.get(1));
    assertThat(query.explain().index()).contains("GSI2");
    List<Order> published = new ArrayList<>();
    query.publisher().subscribe(published::add).join();
    assertThat(published).isEqualTo(orders);

    AsyncConsistentQuery<Order, OrderConditions> lookup = db.order().byReference("R1");
    assertThat(
            lookup
                .descending()
                .limit(1)
                .filter(OrderConditions::exists)
                .readBudget(9)
                .allowIncomplete()
                .consistent()
                .list()
                .join())
        .containsExactly(orders.get(0));
    assertThat(
            db.order()
                .all()
                .segments(2)
                .consistent()
                .readBudget(99)
                .filter(c -> c.courier().isAbsent())
                .limit(1)
                .list()
                .join())
        .containsExactly(orders.get(1));
    assertThat(db.order().byCourier("Pat").list().join())
        .extracting(OrderSummary::total)
        .containsExactly(BigDecimal.ONE);

    AsyncCollectionQuery<Inbox> inbox = db.inbox(1).readBudget(9).allowIncomplete();
    assertThat(inbox.get().join().open()).isEqualTo(orders);
    assertThat(inbox.explain().pattern()).isEqualTo("inbox");
    assertThat(db.orderDetails(FIRST.orderId()).get().join().order()).contains(orders.get(0));
  }

  @Test
  void keepsVersionsAndAppends() {
    RuleKey key = RuleKey.of("noise");
    RuleAsyncStore rules = db.as("Ada", "neighbours").rule();
    rules.putDraft(new Rule("noise", 0, "Ten")).join();
    rules.updateDraft(key, rule -> rule.text("Eleven")).join();
    assertThat(rules.commitDraft(key).join()).isEqualTo(new Rule("noise", 1, "Eleven"));
    rules.updateDraft(key, rule -> rule.text("Never")).join();
    rules.discardDraft(key).join();
    HistoryEntry<Rule> first = rules.version(key, 1).join().orElseThrow();
    assertThat(first.author()).contains("Ada");
    assertThat(rules.newest(key).join()).contains(first);
    assertThat(rules.history(key).list().join()).containsExactly(first);

    assertThat(db.reading().create(QUIET).join()).isEqualTo(QUIET);
    assertThat(db.reading().onDay("gate", DAY).at(NOW).list().join()).containsExactly(QUIET);
    assertThat(db.reading().hourly("gate", NOW).join()).as("before any consumer has run").isEmpty();
  }
}
