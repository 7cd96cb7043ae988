package dev.dynaloom.acceptance.published.instagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.acceptance.published.instagram.Instagram.Comment;
import dev.dynaloom.acceptance.published.instagram.Instagram.Follow;
import dev.dynaloom.acceptance.published.instagram.Instagram.Like;
import dev.dynaloom.acceptance.published.instagram.Instagram.Photo;
import dev.dynaloom.acceptance.published.instagram.Instagram.User;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class InstagramTest {
  private static final Instant NOON = Instant.parse("2024-03-20T12:00:00Z");

  private Sandbox sandbox;
  private Reads reads;
  private InstagramTable db;

  @BeforeEach
  void write(Sandbox sandbox) {
    this.sandbox = sandbox;
    reads = new Reads(sandbox);
    db = InstagramTable.on(reads.client(), sandbox.name());
    db.createTable();
    List.of("ada", "bob", "cy").forEach(name -> db.user().create(new User(name, name, 0, 0)));
    db.photo().create(new Photo(1, "ada", "1.jpg", 0, 0));
    like(new Like(1, "cy", NOON));
    like(new Like(1, "bob", NOON.plusSeconds(1)));
    comment(new Comment(1, 9, "cy", "Ninth"));
    comment(new Comment(1, 10, "bob", "Tenth"));
    follow("bob", "ada");
    follow("cy", "ada");
    follow("ada", "cy");
  }

  @Test
  void answersItsSixReadsOnOneIndex() {
    assertThat(reads.globalIndexes()).isEqualTo(1);
    assertThat(reads.get(() -> db.user().get(UserKey.of("ada"))))
        .isEqualTo(new User("ada", "ada", 2, 1));
    assertThat(reads.get(() -> db.photo().get(PhotoKey.of(1))))
        .isEqualTo(new Photo(1, "ada", "1.jpg", 2, 2));
    assertThat(reads.list(db.comment().ofPhoto(1)))
        .extracting(Comment::text)
        .containsExactly("Ninth", "Tenth");
    assertThat(reads.list(db.like().inTimeOrder(1)))
        .extracting(Like::username)
        .containsExactly("cy", "bob");
    assertThat(reads.list(db.follow().from(UserKey.of("ada"))))
        .extracting(Follow::follower)
        .containsExactly("bob", "cy");
    assertThat(reads.list(db.follow().to(UserKey.of("ada"))))
        .extracting(Follow::followed)
        .containsExactly("cy");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void eachWriteIsOneRequest() {
    assertThat(
            sandbox.operationsOf(
                () -> {
                  db.user().create(new User("dee", "Dee", 0, 0));
                  db.photo().create(new Photo(2, "dee", "2.jpg", 0, 0));
                  like(new Like(2, "ada", NOON));
                  comment(new Comment(2, 1, "ada", "Nice"));
                  follow("ada", "dee");
                }))
        .containsExactly(
            "PutItem", "PutItem", "TransactWriteItems", "TransactWriteItems", "TransactWriteItems");
  }

  @Test
  void aNameALikeAndAFollowCountOnce() {
    assertRefused(
        AlreadyExistsException.class, () -> db.user().create(new User("ada", "Impostor", 0, 0)));
    assertRefused(
        AlreadyExistsException.class, () -> like(new Like(1, "cy", NOON.plusSeconds(60))));
    assertRefused(AlreadyExistsException.class, () -> follow("bob", "ada"));
  }

  @Test
  void theTargetMustExist() {
    assertRefused(NotFoundException.class, () -> like(new Like(2, "cy", NOON)));
    assertRefused(NotFoundException.class, () -> comment(new Comment(2, 1, "cy", "Where?")));
    assertRefused(NotFoundException.class, () -> follow("bob", "nobody"));
  }

  private void like(Like like) {
    db.transaction(
        tx -> {
          tx.like().link(like);
          tx.photo().update(PhotoKey.of(like.photoId()), photo -> photo.addLikeCount(1));
        });
  }

  private void comment(Comment comment) {
    db.transaction(
        tx -> {
          tx.comment().create(comment);
          tx.photo().update(PhotoKey.of(comment.photoId()), photo -> photo.addCommentCount(1));
        });
  }

  private void follow(String follower, String followed) {
    db.transaction(
        tx -> {
          tx.follow().link(new Follow(followed, follower));
          tx.user().update(UserKey.of(followed), user -> user.addFollowerCount(1));
          tx.user().update(UserKey.of(follower), user -> user.addFollowingCount(1));
        });
  }

  private void assertRefused(Class<?> failure, Runnable write) {
    List<Map<String, AttributeValue>> before = sandbox.rows();

    assertThatThrownBy(write::run).isInstanceOf(failure);
    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(before);
  }
}
