package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.migration.after.Account;
import dev.dynaloom.acceptance.migration.after.AccountKey;
import dev.dynaloom.acceptance.migration.after.BoardKey;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.after.Pin;
import dev.dynaloom.acceptance.migration.after.PinKey;
import dev.dynaloom.acceptance.migration.after.Post;
import dev.dynaloom.acceptance.migration.after.Subscription;
import dev.dynaloom.acceptance.migration.after.SubscriptionKey;
import dev.dynaloom.runtime.QueryResults;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What the table must hold after the writes that were acknowledged, in plain maps. */
final class Ledger implements Release {
  private final Map<Long, Account> accounts = new TreeMap<>();
  private final Map<Long, String> titles = new TreeMap<>();
  private final Map<Long, Post> posts = new TreeMap<>();
  private final Map<SubscriptionKey, Subscription> subscriptions = new HashMap<>();
  private final Set<PinKey> pins = new HashSet<>();

  boolean hasPost(long post) {
    return posts.containsKey(post);
  }

  void assertAnswersOf(ForumTable db) {
    for (Account account : accounts.values()) {
      AccountKey key = AccountKey.of(account);
      assertThat(db.account().getByEmail(account.email())).contains(account);
      assertThat(db.account().byName(account.displayName()).list()).containsExactly(account);
      assertHolds(
          db.post().byAuthor(account.id()), posts.values(), post -> post.author() == account.id());
      assertHolds(
          db.subscription().from(key),
          subscriptions.values(),
          edge -> edge.member() == account.id());
    }
    List<Pin> pinned =
        pins.stream()
            .map(pin -> new Pin(pin.board(), pin.post(), titles.get(pin.board())))
            .toList();
    for (long board : titles.keySet()) {
      assertHolds(
          db.subscription().to(BoardKey.of(board)),
          subscriptions.values(),
          edge -> edge.board() == board);
      assertHolds(db.pin().from(BoardKey.of(board)), pinned, pin -> pin.board() == board);
      assertThat(db.board().edgeCounts(BoardKey.of(board)).from(Pin.class))
          .isEqualTo(pins.stream().filter(pin -> pin.board() == board).count());
    }
    assertHolds(db.post().byBoard(1), posts.values(), post -> true);
    assertHolds(db.post().byFlair("plain"), posts.values(), post -> true);
    posts.values().stream()
        .map(Post::text)
        .distinct()
        .forEach(
            text ->
                assertHolds(
                    db.post().byText(text), posts.values(), post -> post.text().equals(text)));
  }

  private static <T> void assertHolds(
      QueryResults<T> query, Collection<T> all, Predicate<T> wanted) {
    assertThat(query.list())
        .containsExactlyInAnyOrderElementsOf(all.stream().filter(wanted).toList());
  }

  @Override
  public void register(long member, String email) {
    accounts.put(member, new Account(member, "Member " + member, email, 0));
  }

  @Override
  public void changeEmail(long member, String email) {
    accounts.compute(member, (id, old) -> new Account(id, old.displayName(), email, old.karma()));
  }

  @Override
  public void addKarma(long member) {
    accounts.compute(
        member, (id, old) -> new Account(id, old.displayName(), old.email(), old.karma() + 1));
  }

  @Override
  public void renameBoard(long board, String title) {
    titles.put(board, title);
  }

  @Override
  public void putPost(long post, long author, String text) {
    posts.put(post, new Post(post, 1, author, text, 0, "plain"));
  }

  @Override
  public void addScore(long post) {
    posts.compute(
        post, (id, old) -> new Post(id, 1, old.author(), old.text(), old.score() + 1, old.flair()));
  }

  @Override
  public void deletePost(long post) {
    posts.remove(post);
  }

  @Override
  public void subscribe(long member, long board, int level) {
    subscriptions.put(SubscriptionKey.of(member, board), new Subscription(member, board, level));
  }

  @Override
  public void unsubscribe(long member, long board) {
    subscriptions.remove(SubscriptionKey.of(member, board));
  }

  @Override
  public void pin(long board, long post) {
    pins.add(PinKey.of(board, post));
  }
}
