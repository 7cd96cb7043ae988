package dev.dynaloom.acceptance.migration;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.migration.before.Board;
import dev.dynaloom.acceptance.migration.before.BoardKey;
import dev.dynaloom.acceptance.migration.before.ForumTable;
import dev.dynaloom.acceptance.migration.before.Member;
import dev.dynaloom.acceptance.migration.before.MemberKey;
import dev.dynaloom.acceptance.migration.before.Pin;
import dev.dynaloom.acceptance.migration.before.Post;
import dev.dynaloom.acceptance.migration.before.PostKey;
import dev.dynaloom.acceptance.migration.before.Subscription;
import dev.dynaloom.acceptance.migration.before.SubscriptionKey;
import dev.dynaloom.acceptance.migration.before.Watch;
import dev.dynaloom.testsupport.Sandbox;

/** Code that was built before the model changed. */
record OldRelease(ForumTable db) implements Release {
  OldRelease(Sandbox sandbox) {
    this(ForumTable.on(sandbox.client(), Faults.options(sandbox)));
  }

  void addBoard(long board, String title) {
    db.board().create(new Board(board, title, "en"));
  }

  void watch(long member, long post) {
    db.watch().link(new Watch(member, post));
  }

  void changeAuthor(long post, long author) {
    db.post().update(PostKey.of(post), changes -> changes.author(author));
  }

  @Override
  public void register(long member, String email) {
    db.member().create(new Member(member, "Member " + member, email, 0));
  }

  @Override
  public void changeEmail(long member, String email) {
    db.member().update(MemberKey.of(member), changes -> changes.email(email));
  }

  @Override
  public void addKarma(long member) {
    db.member().update(MemberKey.of(member), changes -> changes.addKarma(1));
  }

  @Override
  public void renameBoard(long board, String title) {
    db.board().update(BoardKey.of(board), changes -> changes.title(title));
  }

  @Override
  public void putPost(long post, long author, String text) {
    db.post().put(new Post(post, 1, author, text, 0));
  }

  @Override
  public void addScore(long post) {
    db.post().update(PostKey.of(post), changes -> changes.addScore(1));
  }

  @Override
  public void deletePost(long post) {
    db.post().delete(PostKey.of(post));
  }

  @Override
  public void subscribe(long member, long board, int level) {
    db.subscription().put(new Subscription(member, board, level));
  }

  @Override
  public void unsubscribe(long member, long board) {
    db.subscription().unlink(SubscriptionKey.of(member, board));
  }

  @Override
  public void pin(long board, long post) {
    db.pin().put(new Pin(board, post));
  }
}
