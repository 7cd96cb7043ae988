package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.Interceptor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A whole deploy: both releases write between the requests of a migration that is killed twice. */
class LiveMigrationTest extends ForumFixture {
  private static final int MEMBERS = 6;
  private static final int BOARDS = 2;
  private static final int POSTS = 12;

  /** The posts up to this one may be pinned, and are never deleted. */
  private static final int PINNABLE = 3;

  private final Random random = new Random(7);
  private final Ledger ledger = new Ledger();
  private final Map<Release, Integer> acknowledged = new HashMap<>();
  private long serial = 100;

  @Test
  void noWriteIsLostAndEveryPatternEndsComplete() {
    storeDataWithTheOldRelease();
    List<Release> both = List.of(old, current);

    assertThatThrownBy(() -> migrateBeside(both, 20, EARLY)).isInstanceOf(Faults.Crash.class);
    assertThat(migrateBeside(both, Integer.MAX_VALUE, EARLY).status())
        .isEqualTo(MigrationResult.Status.AWAITING_FINAL_PASS);
    IntStream.range(0, 30).forEach(i -> write(old, randomWrite()));
    assertThat(db.audit().findings())
        .as("what old code has left behind the first pass")
        .isNotEmpty();

    assertThatThrownBy(() -> migrateBeside(List.of(current), 5, FINAL))
        .isInstanceOf(Faults.Crash.class);
    assertThatThrownBy(() -> db.post().byAuthor(1).list())
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(migrateBeside(List.of(current), Integer.MAX_VALUE, FINAL).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);

    ledger.assertAnswersOf(db);
    assertUpToDate();
    assertThat(acknowledged.get(old)).isGreaterThan(40);
    assertThat(acknowledged.get(current)).isGreaterThan(40);
  }

  private void storeDataWithTheOldRelease() {
    old.addBoard(2, "Go");
    ledger.renameBoard(1, "Chess");
    ledger.renameBoard(2, "Go");
    for (Release release : List.of(old, ledger)) {
      for (long id = 1; id <= POSTS; id++) {
        release.putPost(id, 1 + id % MEMBERS, "text " + id % 3);
      }
      for (long id = 1; id <= MEMBERS; id++) {
        release.register(id, id + "@example.com");
        release.subscribe(id, 1 + id % BOARDS, 1);
      }
      release.pin(1, 1);
      release.pin(2, 2);
    }
  }

  /** One of the releases writes before each of the migration's requests. */
  private MigrationResult migrateBeside(
      List<Release> writers, int killedAtWrite, MigrationOptions options) {
    Interceptor traffic =
        Faults.before(
            request -> true,
            () -> write(writers.get(random.nextInt(writers.size())), randomWrite()));
    return with(Faults.chain(Faults.crashingAt(Faults.nth(killedAtWrite, Faults.WRITE)), traffic))
        .migrate()
        .run(options);
  }

  private void write(Release release, Consumer<Release> write) {
    try {
      write.accept(release);
    } catch (DynaloomException refusal) {
      assertThat(release).as("who was refused with %s", refusal).isSameAs(old);
      assertThat(refusal).hasMessageContaining("written by newer code");
      return;
    }
    write.accept(ledger);
    acknowledged.merge(release, 1, Integer::sum);
  }

  private Consumer<Release> randomWrite() {
    long member = 1L + random.nextInt(MEMBERS);
    long board = 1L + random.nextInt(BOARDS);
    long post = 1L + random.nextInt(POSTS);
    int level = random.nextInt(10);
    long fresh = serial++;
    Consumer<Release> putPost = release -> release.putPost(post, member, "text " + level % 3);
    return switch (random.nextInt(16)) {
      case 0 -> release -> release.register(fresh, fresh + "@example.com");
      case 1 -> release -> release.changeEmail(member, fresh + "@example.com");
      case 2 -> release -> release.addKarma(member);
      case 3 -> release -> release.renameBoard(board, "Title " + fresh);
      case 4 -> release -> release.pin(board, 1 + post % PINNABLE);
      case 5, 6 -> post > PINNABLE ? release -> release.deletePost(post) : putPost;
      case 7, 8, 9 -> ledger.hasPost(post) ? release -> release.addScore(post) : putPost;
      case 10, 11 -> release -> release.subscribe(member, board, level);
      case 12, 13 -> release -> release.unsubscribe(member, board);
      default -> putPost;
    };
  }
}
