// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BEN;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.ENCORE;
import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.OPENING;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.QUIET;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import dev.dynaloom.acceptance.release.Festival.Band;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Festival.Friend;
import dev.dynaloom.acceptance.release.Festival.Glance;
import dev.dynaloom.acceptance.release.Festival.Person;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.FollowKey;
import dev.dynaloom.acceptance.release.FriendKey;
import dev.dynaloom.acceptance.release.PersonConditions;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.PersonWithEdges;
import dev.dynaloom.acceptance.release.ReadingHourly;
import dev.dynaloom.acceptance.release.ScoresTable;
import dev.dynaloom.acceptance.release.SlotConditions;
import dev.dynaloom.acceptance.release.SlotKey;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.LambdaChangeHandler;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Calls what blocking and asynchronous tables share, and the stream's consumers. */
@DynamoDbTest
class SharedClientTest {
  private static final PersonKey ADA_KEY = PersonKey.of(ADA);

  private FestivalTable db;

  @BeforeEach
  void open(TestTable table) {
    db = FestivalTable.on(table.client(), options(table.name()));
    db.createTable();
    db.person().create(ADA);
  }

  @Test
  void transactions() {
    db.slot().putAll(List.of(OPENING, ENCORE));
    db.friend().link(new Friend(1, 1, 1));
    db.follow().link(new Follow(1, 1));

    db.transaction(
        tx -> {
          tx.person().check(ADA_KEY, PersonConditions::exists);
          tx.person().create(BEN);
          tx.person().update(ADA_KEY, person -> person.points(4));
          tx.person().update(ADA_KEY, person -> person.addPoints(1), c -> c.points().eq(3));
          tx.bands().put(OWLS);
          tx.slot().delete(SlotKey.of(OPENING));
          tx.slot().delete(SlotKey.of(DAY, 10), SlotConditions::exists);
          tx.reading().create(QUIET);
          tx.glance().link(new Glance(1, "owls"));
          tx.follow().link(new Follow(1, 2));
          tx.follow().unlink(FollowKey.of(1, 1));
          tx.friend().unlink(FriendKey.of(1, 1), c -> c.closeness().eq(1));
        });

    PersonWithEdges ada = db.person().withEdges(ADA_KEY).get();
    assertThat(ada.person().map(Person::points)).contains(5);
    assertThat(ada.followFrom()).containsExactly(new Follow(1, 2));
    assertThat(ada.friend()).isEmpty();
    assertThat(db.slot().ofDay(DAY).list()).isEmpty();
  }

  @Test
  void conditionsAndRanges() {
    List<Function<PersonConditions, Condition>> truths =
        List.of(
            c -> c.points().ne(4).and(c.points().in(List.of(2, 3))),
            c -> c.points().below(3).or(c.points().above(3)).negate(),
            c -> c.points().atLeast(3).and(c.points().atMost(3)).and(c.points().between(1, 3)),
            c -> c.name().startsWith("Ada").and(c.name().contains("L#")),
            c -> c.skills().contains("maths").and(c.notes().contains("early")));
    assertThat(truths)
        .allSatisfy(
            truth -> assertThat(db.person().byName(ADA.name()).filter(truth).count()).isOne());

    db.slot().putAll(List.of(OPENING, ENCORE));
    assertThat(
            List.of(
                KeyRange.between("A", "F"),
                KeyRange.atMost("Encore"),
                KeyRange.below("Opening"),
                KeyRange.startsWith("En")))
        .allSatisfy(
            range ->
                assertThat(db.slot().byTitle(DAY).title(range).list()).containsExactly(ENCORE));
    assertThat(db.slot().ofDay(DAY).number(KeyRange.above(1)).list()).containsExactly(ENCORE);
  }

  @Test
  void streams(TestTable table) throws InterruptedException {
    db.reading().create(QUIET);
    db.bands().create(OWLS);
    List<ChangeEvent<Person>> events = new ArrayList<>();
    List<RuntimeException> failures = new ArrayList<>();
    ChangeConsumer consumer =
        db.changeConsumer()
            .withHandler(Person.class, events::add)
            .withHandler(
                Band.class,
                event -> {
                  throw new IllegalStateException(event.value().code());
                })
            .withFailureHandler((record, failure) -> failures.add(failure));
    ChangePoller poller = consumer.poller(table.streamsClient(), "client");

    poller.poll();
    assertThat(events).extracting(ChangeEvent::value).containsExactly(ADA);
    assertThat(failures).hasSize(1);
    ReadingHourly hour = db.reading().hourly("gate", NOW).orElseThrow();
    assertThat(hour.count()).isOne();
    assertThat(
            List.of(
                hour.decibelsSum().doubleValue(),
                hour.decibelsAverage().doubleValue(),
                hour.decibelsMin(),
                hour.decibelsMax()))
        .containsOnly(41.5);
    assertThat(consumer.rebuildAggregates().itemsCorrected()).isZero();

    poller.reset();
    CountDownLatch redelivered = new CountDownLatch(1);
    ChangePoller again =
        db.changeConsumer()
            .withHandler(Person.class, event -> redelivered.countDown())
            .poller(table.streamsClient(), "client");
    Thread runner = new Thread(() -> again.run(Duration.ofMillis(10)));
    runner.start();
    boolean arrived = redelivered.await(1, TimeUnit.MINUTES);
    runner.interrupt();
    runner.join();
    assertThat(arrived).isTrue();

    consumer.handle("an ARN", List.of());
    DynamodbEvent batch = new DynamodbEvent();
    batch.setRecords(List.of());
    assertThat(new LambdaChangeHandler(consumer).handle(batch).getBatchItemFailures()).isEmpty();
  }

  @Test
  void aTableOutsideTheExtension() {
    try (TestTable table = TestTable.open()) {
      ScoresTable.on(table.client(), table.name()).createTable();

      assertThat(table.rows()).isEmpty();
      assertThat(table.endpoint().getScheme()).startsWith("http");
    }
  }
}
