package dev.dynaloom.acceptance.migration;

import dev.dynaloom.acceptance.migration.after.Account;
import dev.dynaloom.acceptance.migration.after.AccountKey;
import dev.dynaloom.acceptance.migration.after.BoardKey;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.after.Pin;
import dev.dynaloom.acceptance.migration.after.Post;
import dev.dynaloom.acceptance.migration.after.PostKey;
import dev.dynaloom.acceptance.migration.after.Subscription;
import dev.dynaloom.acceptance.migration.after.SubscriptionKey;

/** Code that was built after the model changed. */
record NewRelease(ForumTable db) implements Release {
  @Override
  public void register(long member, String email) {
    db.account().create(new Account(member, "Member " + member, email, 0));
  }

  @Override
  public void changeEmail(long member, String email) {
    db.account().update(AccountKey.of(member), changes -> changes.email(email));
  }

  @Override
  public void addKarma(long member) {
    db.account().update(AccountKey.of(member), changes -> changes.addKarma(1));
  }

  @Override
  public void renameBoard(long board, String title) {
    db.board().update(BoardKey.of(board), changes -> changes.title(title));
  }

  @Override
  public void putPost(long post, long author, String text) {
    db.post().put(new Post(post, 1, author, text, 0, "plain"));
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
    db.pin().put(new Pin(board, post, null));
  }
}
