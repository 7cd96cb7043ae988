package dev.dynaloom.acceptance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.LambdaChangeHandler;
import dev.dynaloom.runtime.RecordsLostException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

@EngineTest
class ChangeEventsTest {
  private final List<String> seen = new CopyOnWriteArrayList<>();
  private Sandbox sandbox;
  private ShopTable db;
  private DynamoDbStreamsClient streams;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    streams = sandbox.streamsClient();
    db = ShopTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void aLinkIsOneEventAndBookkeepingIsNone() {
    hire(1, 2);
    db.teamwork().link(new Teamwork(2, 1, "early"));
    db.teamwork().update(TeamworkKey.of(1, 2), link -> link.shift("late"));
    db.teamwork().unlink(TeamworkKey.of(1, 2));
    putRaw(Map.of("PK", "Stranger#1", "SK", "x"));

    ChangeConsumer consumer =
        db.changeConsumer()
            .withHandler(Clerk.class, event -> seen.add(event.kind() + " " + event.value().name()))
            .withHandler(
                Teamwork.class,
                event ->
                    seen.add(
                        event.before().map(Teamwork::shift)
                            + " "
                            + event.after().map(Teamwork::shift)));
    consumer.poller(streams, "audit").poll();

    assertThat(seen)
        .containsExactly(
            "CREATED c1",
            "CREATED c2",
            "Optional.empty Optional[early]",
            "Optional[early] Optional[late]",
            "Optional[late] Optional.empty");
  }

  @Test
  void expiryIsToldFromDeletionThroughLambda() {
    for (int id = 0; id < 2; id++) {
      db.sale().create(new Sale(id, null, BigDecimal.ONE, null, null));
      db.sale().delete(SaleKey.of(id));
    }
    List<Record> records = new ArrayList<>(SplitStream.recordsOf(sandbox));
    records.set(
        3,
        records.get(3).toBuilder()
            .userIdentity(user -> user.type("Service").principalId("dynamodb.amazonaws.com"))
            .build());

    new LambdaChangeHandler(
            db.changeConsumer().withHandler(Sale.class, event -> seen.add(event.kind().name())))
        .handle(LambdaJson.event("arn", records));

    assertThat(seen).containsExactly("CREATED", "DELETED", "CREATED", "EXPIRED");
    assertThat(db.sale().total()).map(SaleTotal::count).contains(1L);
  }

  @Test
  void aChangeOfTheExpiryAloneIsAnEvent() {
    Instant now = Instant.now();
    for (int hours : List.of(-1, 1, 2)) {
      db.sale().put(new Sale(1, null, BigDecimal.ONE, null, now.plus(Duration.ofHours(hours))));
    }

    db.changeConsumer()
        .withHandler(Sale.class, event -> seen.add(event.kind().name()))
        .poller(streams, "p")
        .poll();

    assertThat(seen).containsExactly("CREATED", "EXPIRED", "CREATED", "UPDATED");
  }

  @Test
  void nestedAndBinaryValuesSurviveLambdasJson() {
    db.clerk()
        .create(new Clerk(1, "c1", Map.of("door", List.of(new byte[] {0, -1}), "none", List.of())));
    List<Clerk> clerks = new ArrayList<>();

    new LambdaChangeHandler(
            db.changeConsumer().withHandler(Clerk.class, event -> clerks.add(event.value())))
        .handle(LambdaJson.event("arn", SplitStream.recordsOf(sandbox)));

    assertThat(clerks.get(0).badges().get("door")).containsExactly(new byte[] {0, -1});
    assertThat(clerks.get(0).badges().get("none")).isEmpty();
  }

  @Test
  void aFailingRecordStopsItsShardAndARestartResumesThere() {
    hire(1, 2, 3);
    ChangePoller failing = refusing("c2").poller(streams, "mail");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(failing::poll)
          .isInstanceOf(ChangeFailedException.class)
          .hasMessageContainingAll("Clerk#2", "no c2");
    }
    assertThat(seen).containsExactly("c1");
    refusing("nobody").poller(streams, "mail").poll();

    assertThat(seen).containsExactly("c1", "c2", "c3");
  }

  @Test
  void aCallbackTakesWhatCannotBeHandledOrCounted() {
    hire(1);
    putRaw(Map.of("PK", "Sale#9", "SK", "Sale#9", "_type", "Sale", "amount", "plenty"));
    hire(2);
    List<Record> parked = new ArrayList<>();

    refusing("c1")
        .withFailureHandler((record, cause) -> parked.add(record))
        .poller(streams, "mail")
        .poll();

    assertThat(parked)
        .extracting(record -> record.dynamodb().keys().get("PK").s())
        .containsExactly("Clerk#1", "Sale#9");
    assertThat(seen).containsExactly("c2");
  }

  @Test
  void anIdlePollerWritesNothing() {
    hire(1);
    ChangePoller poller = db.changeConsumer().poller(streams, "idle");
    poller.poll();

    assertThat(sandbox.operationsOf(() -> assertThat(poller.poll() + poller.poll()).isZero()))
        .isEmpty();
  }

  @Test
  void aPollerThatWasDownTooLongSaysSo() {
    hire(1);
    db.changeConsumer().poller(streams, "mail").poll();
    Map<String, AttributeValue> checkpoint =
        new HashMap<>(
            sandbox.rows().stream()
                .filter(row -> row.containsKey("_caughtUp"))
                .findFirst()
                .orElseThrow());
    checkpoint.put(
        "_caughtUp",
        AttributeValue.fromN("" + Instant.now().minus(Duration.ofHours(25)).getEpochSecond()));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(checkpoint));
    ChangePoller poller = db.changeConsumer().poller(streams, "mail");

    assertThatThrownBy(poller::poll)
        .isInstanceOf(RecordsLostException.class)
        .hasMessageContaining("24 hours");
    poller.reset();
    assertThat(poller.poll()).isEqualTo(1);
  }

  @Test
  void aSecondPollerOfOneNameIsNoticed() {
    ChangePoller first = db.changeConsumer().poller(streams, "mail");
    first.poll();
    hire(1);
    db.changeConsumer().poller(streams, "mail").poll();

    assertThatThrownBy(first::poll).hasMessageContaining("Another poller named mail");
  }

  @Test
  void runsUntilInterrupted() throws InterruptedException {
    CountDownLatch heard = new CountDownLatch(1);
    ChangePoller poller =
        db.changeConsumer()
            .withHandler(Clerk.class, event -> heard.countDown())
            .poller(streams, "mail");
    Thread thread = new Thread(() -> poller.run(Duration.ofMillis(20)));
    thread.start();
    hire(1);

    boolean wasHeard = heard.await(20, TimeUnit.SECONDS);
    thread.interrupt();
    thread.join(20_000);

    assertThat(wasHeard).isTrue();
    assertThat(thread.isAlive()).isFalse();
  }

  @Test
  void refusesATypeThatIsNotInTheTable() {
    assertThatThrownBy(() -> db.changeConsumer().withHandler(String.class, event -> {}))
        .hasMessage("java.lang.String is no entity or edge of table streams");
  }

  private ChangeConsumer refusing(String name) {
    return db.changeConsumer()
        .withHandler(
            Clerk.class,
            event -> {
              if (event.value().name().equals(name)) {
                throw new IllegalStateException("no " + name);
              }
              seen.add(event.value().name());
            });
  }

  private void hire(int... ids) {
    IntStream.of(ids).forEach(id -> db.clerk().create(new Clerk(id, "c" + id, Map.of())));
  }

  private void putRaw(Map<String, String> texts) {
    Map<String, AttributeValue> row = new HashMap<>();
    texts.forEach((name, text) -> row.put(name, AttributeValue.fromS(text)));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
