package dev.dynaloom.acceptance.published.social;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.acceptance.published.social.Social.Follow;
import dev.dynaloom.acceptance.published.social.Social.Like;
import dev.dynaloom.acceptance.published.social.Social.Post;
import dev.dynaloom.acceptance.published.social.Social.TimelineEntry;
import dev.dynaloom.acceptance.published.social.Social.User;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

@EngineTest
class SocialTest {
  private static final Instant NOW = Instant.parse("2024-03-20T12:00:00Z");
  private static final Post EARLY = new Post(10, 1, NOW.minusSeconds(60), "First");
  private static final Post LATE = new Post(1, 1, NOW, "Second");

  @Test
  void answersItsSevenReadsWithoutAnIndex(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    SocialTable db =
        SocialTable.on(
            reads.client(),
            TableOptions.defaults()
                .withTableName(sandbox.name())
                .withClock(Clock.fixed(NOW, ZoneOffset.UTC)));
    db.createTable();
    db.user()
        .putAll(
            List.of(
                new User(1, "Ada", 0, 0, 0),
                new User(2, "Bob", 0, 0, 0),
                new User(10, "Cy", 0, 0, 0)));
    List.of(new Follow(2, 1), new Follow(10, 1), new Follow(1, 2))
        .forEach(follow -> follow(db, follow));
    List.of(EARLY, LATE, new Post(3, 10, NOW, "Other")).forEach(post -> publish(db, post));
    List.of(new Like(1, 2), new Like(1, 10), new Like(10, 2)).forEach(db.like()::link);

    assertThat(reads.globalIndexes()).isZero();
    assertThat(reads.get(() -> db.user().get(UserKey.of(1))))
        .isEqualTo(new User(1, "Ada", 2, 1, 2));
    assertThat(reads.list(db.follow().to(UserKey.of(1))))
        .containsExactlyInAnyOrder(new Follow(2, 1), new Follow(10, 1));
    assertThat(reads.list(db.follow().from(UserKey.of(1)))).containsExactly(new Follow(1, 2));
    assertThat(reads.list(db.post().byAuthor(1))).containsExactly(EARLY, LATE);
    assertThat(reads.list(db.like().from(PostKey.of(1))))
        .extracting(Like::userId)
        .containsExactlyInAnyOrder(2L, 10L);
    assertThat(reads.get(() -> Optional.of(db.post().edgeCounts(PostKey.of(1)))).from(Like.class))
        .isEqualTo(2);
    assertThat(reads.list(db.timelineEntry().ofUser(2)))
        .extracting(TimelineEntry::postId)
        .containsExactly(1L, 10L);
    assertThat(db.audit().findings()).isEmpty();
  }

  private static void follow(SocialTable db, Follow follow) {
    db.transaction(
        tx -> {
          tx.follow().link(follow);
          tx.user().update(UserKey.of(follow.follower()), user -> user.addFollowing(1));
          tx.user().update(UserKey.of(follow.followed()), user -> user.addFollowers(1));
        });
  }

  private static void publish(SocialTable db, Post post) {
    UserKey author = UserKey.of(post.author());
    db.transaction(
        tx -> {
          tx.post().create(post);
          tx.user().update(author, user -> user.addPosts(1));
        });
    db.timelineEntry()
        .putAll(
            db.follow().to(author).stream()
                .map(
                    follow ->
                        new TimelineEntry(
                            follow.follower(),
                            post.postId(),
                            post.author(),
                            NOW.plus(Duration.ofDays(7))))
                .toList());
  }
}
