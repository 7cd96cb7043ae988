package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.migration.after.BoardKey;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.before.Board;
import dev.dynaloom.acceptance.migration.before.Member;
import dev.dynaloom.acceptance.migration.before.Pin;
import dev.dynaloom.acceptance.migration.before.Post;
import dev.dynaloom.acceptance.migration.before.Subscription;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Sandbox;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The policies of a model whose table an earlier release has filled. */
@EngineTest
class ChangedModelPoliciesTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();
  private static final BoardKey CHESS = BoardKey.of(1);

  private Sandbox sandbox;
  private ForumTable unrecorded;

  @BeforeEach
  void storeOldRows(Sandbox sandbox) {
    this.sandbox = sandbox;
    var old =
        dev.dynaloom.acceptance.migration.before.ForumTable.on(sandbox.rawClient(), sandbox.name());
    old.createTable();
    old.board().create(new Board(1, "Chess", "en"));
    old.member().create(new Member(1, "Ada", "ada@example.com", 0));
    old.post().create(new Post(1, 1, 1, "e4", 0));
    old.post().create(new Post(2, 1, 1, "e5", 0));
    old.pin().link(new Pin(1, 1));
    old.subscription().link(new Subscription(1, 1, 1));
    unrecorded = ForumTable.on(sandbox.rawClient(), sandbox.name());
  }

  @Test
  void readsMayAskWhetherTheirBackfillIsComplete() {
    unrecorded.migrate().run(FINAL);

    assertFits("Post.byText", db -> db.post().byText("e4").list());
    assertFits("Member.getByEmail", db -> db.account().getByEmail("ada@example.com"));
    assertFits("Board.edgeCounts", db -> db.board().edgeCounts(CHESS));
  }

  @Test
  void aPlainGetHasNoNeedToAsk() {
    assertThat(Outputs.json("forum-after", "iam-Board.get.json").toString())
        .contains("Board#")
        .doesNotContain("_backfill");
  }

  @Test
  void aRenameMayCountTheOldLinksThatItRewrites() {
    unrecorded.pin().link(new dev.dynaloom.acceptance.migration.after.Pin(1, 2, null));

    assertAllows("Board.update", db -> db.board().update(CHESS, board -> board.title("Go")));
  }

  @Test
  void anAdministratorMayMigrate() {
    assertAllows("table.administer", db -> db.migrate().run(FINAL));
    assertThat(sandbox.operations()).contains("UpdateTable");
  }

  private void assertFits(String role, Consumer<ForumTable> call) {
    assertAllows(role, call);
    assertThat(policy(role).unused(sandbox.requests())).isEmpty();
  }

  private void assertAllows(String role, Consumer<ForumTable> call) {
    sandbox.forgetRequests();
    call.accept(ForumTable.on(sandbox.client(), sandbox.name()));
    assertThat(policy(role).denied(sandbox.requests())).isEmpty();
  }

  private static IamPolicy policy(String role) {
    return Outputs.policy("forum-after", role);
  }
}
