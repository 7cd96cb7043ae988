package dev.dynaloom.acceptance.adopted.social;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.adopted.PublishedTable;
import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

@EngineTest
class SnsTest {
  /** The sample's timeline expired in October 2019. */
  private static final Clock BEFORE_EXPIRY =
      Clock.fixed(Instant.parse("2019-10-01T00:00:00Z"), ZoneOffset.UTC);

  private PublishedTable published;
  private Reads reads;
  private SnsTable db;

  @BeforeEach
  void load(Sandbox sandbox) throws IOException {
    published = PublishedTable.read("social-network.json");
    published.load(sandbox);
    reads = new Reads(sandbox);
    db = open(reads.client(), sandbox);
  }

  @Test
  void answersItsSevenReads() {
    UserInfo user = reads.collection(db.userInfo(12345), 2);
    assertThat(user.profile()).map(Sns.Profile::name).contains("hyuklee");
    assertThat(user.counters()).contains(new Sns.Counters(12345, 3_000_000_000L, 971, 4945));
    assertThat(reads.list(db.follower().ofUser(12345)))
        .extracting(Sns.Follower::other)
        .containsExactly(23456L, 34567L, 45678L);
    assertThat(reads.list(db.following().ofUser(12345)))
        .extracting(Sns.Following::other)
        .containsExactly(56789L, 67890L, 78912L);
    assertThat(reads.list(db.post().ofUser(12345)))
        .extracting(Sns.Post::post)
        .containsExactly(12345L, 23456L);
    assertThat(reads.list(db.like().ofPost(12345)))
        .extracting(Sns.Like::user)
        .containsExactly(23456L, 34567L, 45678L);
    assertThat(reads.get(() -> db.likeTotal().get(LikeTotalKey.of(12345))).likes()).isEqualTo(100);
    assertThat(reads.list(db.timelineEntry().ofUser(12345)))
        .extracting(Sns.TimelineEntry::author)
        .containsExactly(56789L, 67890L, 78901L);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theTimelineHasExpiredAYearLater(Sandbox sandbox) {
    Clock later = Clock.offset(BEFORE_EXPIRY, Duration.ofDays(365));
    SnsTable then =
        SnsTable.on(
            sandbox.client(),
            TableOptions.defaults().withTableName(sandbox.name()).withClock(later));

    assertThat(then.timelineEntry().ofUser(12345).list()).isEmpty();
  }

  @Test
  void addsToACounterWithAnAwkwardName() {
    assertThat(db.counters().update(CountersKey.of(12345), counters -> counters.addFollowers(1)))
        .isEqualTo(new Sns.Counters(12345, 3_000_000_001L, 971, 4945));
  }

  @Test
  void writesTheSameRows() {
    try (Sandbox empty = Sandbox.open(Engine.MOTO)) {
      published.create(empty);
      SnsTable copy = open(empty.client(), empty);

      UserInfo user = db.userInfo(12345).get();
      CollectionWalk.check(db.userInfo(12345), user, 1, "userInfo");
      copy.profile().create(user.profile().orElseThrow());
      copy.counters().create(user.counters().orElseThrow());
      copy.follower().putAll(db.follower().ofUser(12345).list());
      copy.following().putAll(db.following().ofUser(12345).list());
      copy.post().putAll(db.post().ofUser(12345).list());
      copy.like().putAll(db.like().ofPost(12345).list());
      copy.likeTotal().create(db.likeTotal().get(LikeTotalKey.of(12345)).orElseThrow());
      copy.timelineEntry().putAll(db.timelineEntry().ofUser(12345).list());

      assertThat(PublishedTable.withoutBookkeeping(empty))
          .containsExactlyInAnyOrderElementsOf(published.rows());
    }
  }

  private static SnsTable open(DynamoDbClient client, Sandbox sandbox) {
    return SnsTable.on(
        client, TableOptions.defaults().withTableName(sandbox.name()).withClock(BEFORE_EXPIRY));
  }
}
