package dev.dynaloom.acceptance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.RecordsLostException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ExpiredIteratorException;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsResponse;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.StreamStatus;
import software.amazon.awssdk.services.dynamodb.model.TrimmedDataAccessException;

/** A poller that has handled one record, and what DynamoDB may then do to its stream. */
@EngineTest
class PollerTest {
  private final List<String> seen = new ArrayList<>();
  private Sandbox sandbox;
  private ShopTable db;
  private UnsteadyStream stream;
  private ChangePoller poller;

  @BeforeEach
  void handleOneRecord(Sandbox sandbox) {
    this.sandbox = sandbox;
    stream = new UnsteadyStream(sandbox.streamsClient());
    db = ShopTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    hire(1);
    restart();
    poller.poll();
  }

  @Test
  void anExpiredIteratorCostsNoRecordAndRepeatsNone() {
    hire(2);
    stream.nextFailure = ExpiredIteratorException.builder().build();

    poller.poll();

    assertThat(seen).containsExactly("c1", "c2");
  }

  @Test
  void aNewIteratorIsFollowedThroughEmptyReplies() {
    stream.gap = 12;
    hire(2);
    stream.nextFailure = ExpiredIteratorException.builder().build();
    poller.poll();
    assertThat(seen).containsExactly("c1", "c2");

    hire(3);
    restart();
    poller.poll();
    assertThat(seen).containsExactly("c1", "c2", "c3");
  }

  @Test
  void anIdleShardCostsOneReplyEachPoll() {
    poller.poll();
    List<GetRecordsResponse> replies = new ArrayList<>();
    stream.reply =
        live -> {
          replies.add(live);
          return live;
        };

    poller.poll();

    assertThat(replies).hasSize(1);
  }

  @Test
  void runListsTheShardsNoMoreOftenThanDynamoDbAllows() {
    AtomicInteger listings = new AtomicInteger();
    stream.description =
        live -> {
          if (listings.incrementAndGet() > 10) {
            throw ResourceNotFoundException.builder().build();
          }
          return live;
        };
    long start = System.nanoTime();

    assertThatThrownBy(() -> poller.run(Duration.ZERO)).isInstanceOf(RecordsLostException.class);

    // A lower bound, which a slow machine cannot break.
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofSeconds(1));
  }

  @Test
  void trimmedRecordsAreReportedAndAResetGoesOn() {
    restart();
    stream.nextFailure = TrimmedDataAccessException.builder().build();

    assertLost("has dropped records");

    poller.reset();
    assertThat(poller.poll()).isEqualTo(1);
  }

  @Test
  void aPollerWithNoPositionStartsAgainAtTheOldestRecord() {
    poller.reset();
    AtomicInteger trimmed = new AtomicInteger(Integer.MAX_VALUE);
    stream.reply =
        live -> {
          if (trimmed.getAndDecrement() > 0) {
            throw TrimmedDataAccessException.builder().build();
          }
          return live;
        };
    assertThat(poller.poll()).isZero();

    trimmed.set(2);

    assertThat(poller.poll()).isEqualTo(1);
  }

  @Test
  void anUnfinishedShardThatIsGoneIsReported() {
    stream.description = live -> live.toBuilder().shards(List.of()).build();

    assertLost("which it had not finished");
  }

  @Test
  void aListedShardThatCannotBeFoundIsLeftToTheNextPoll() {
    hire(2);
    restart();
    stream.nextFailure = ResourceNotFoundException.builder().build();

    assertThat(poller.poll()).isZero();
    poller.poll();

    assertThat(seen).containsExactly("c1", "c2");
  }

  @Test
  void aStreamThatWasReplacedWhileThePollerWasDownIsReported() {
    editCheckpoint("_stream", AttributeValue.fromS("an earlier stream"));
    restart();

    assertLost("a new stream");
  }

  @Test
  void aStreamThatIsSwitchedOffUnderThePollerIsReadToItsEndAndReported() {
    hire(2);
    stream.description = live -> live.toBuilder().streamStatus(StreamStatus.DISABLED).build();
    stream.reply = live -> live.toBuilder().nextShardIterator(null).build();

    assertLost("switched off");
    assertThat(seen).containsExactly("c1", "c2");
  }

  @Test
  void aStreamThatNoLongerExistsIsReported() {
    stream.description =
        live -> {
          throw ResourceNotFoundException.builder().build();
        };

    assertLost("no longer exists");
  }

  @Test
  void aStreamThatNeverPausesIsAsFarAlongAsItsLastRecord() {
    Instant now = Instant.now();
    Instant written = now.minus(Duration.ofMinutes(5));
    editCheckpoint(
        "_caughtUp", AttributeValue.fromN("" + now.minus(Duration.ofHours(23)).getEpochSecond()));
    Record clerk = SplitStream.recordsOf(sandbox).get(0);
    Record recent =
        clerk.toBuilder()
            .dynamodb(clerk.dynamodb().toBuilder().approximateCreationDateTime(written).build())
            .build();
    stream.reply = live -> live.toBuilder().records(recent).build();
    restart();

    poller.poll();

    assertThat(checkpoint().get("_caughtUp").n()).isEqualTo("" + written.getEpochSecond());
  }

  private void assertLost(String why) {
    assertThatThrownBy(poller::poll)
        .isInstanceOf(RecordsLostException.class)
        .hasMessageContaining(why);
  }

  private void restart() {
    poller =
        db.changeConsumer()
            .withHandler(Clerk.class, event -> seen.add(event.value().name()))
            .poller(stream, "mail");
  }

  private void hire(int id) {
    db.clerk().create(new Clerk(id, "c" + id, Map.of()));
  }

  private Map<String, AttributeValue> checkpoint() {
    return sandbox.rows().stream()
        .filter(row -> row.containsKey("_caughtUp"))
        .findFirst()
        .orElseThrow();
  }

  private void editCheckpoint(String attribute, AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(checkpoint());
    row.put(attribute, value);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
