package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.migration.after.Account;
import dev.dynaloom.acceptance.migration.after.AccountKey;
import dev.dynaloom.acceptance.migration.after.BoardKey;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.after.Post;
import dev.dynaloom.acceptance.migration.after.PostKey;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.UniqueViolationException;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** Old and new code write the same rows. */
class DeployRaceTest extends ForumFixture {
  private static final PostKey POST = PostKey.of(1);

  @Test
  void oldCodeLowersTheStampSoThatNewCodeRemakesTheKeys() {
    current.putPost(1, 7, "text");
    old.changeAuthor(1, 8);
    assertThat(rows.get(POST)).containsEntry("_layout", fromS("1"));

    current.addScore(1);

    assertThat(rows.get(POST))
        .containsEntry("_layout", fromS("2"))
        .containsValue(fromS("Post#byAuthor#8"));
  }

  @Test
  void oldCodeRemovesALookupRowThatItHasNeverHeardOf() {
    current.putPost(1, 7, "text");

    old.deletePost(1);

    assertThat(sandbox.keys()).noneMatch(key -> key.contains("Post"));
  }

  @Test
  void newCodeGivesAnOldRowItsGuardAlthoughTheValueIsUnchanged() {
    old.register(1, "a@example.com");

    current.addKarma(1);

    assertThatThrownBy(() -> current.register(2, "a@example.com"))
        .isInstanceOf(UniqueViolationException.class);
  }

  @Test
  void newCodeLeavesAGuardThatAnOldRowNeverHeld() {
    old.register(1, "a@example.com");
    current.register(2, "a@example.com");

    current.changeEmail(1, "b@example.com");

    assertThatThrownBy(() -> current.register(3, "a@example.com"))
        .isInstanceOf(UniqueViolationException.class);
  }

  @Test
  void oldCodeKeepsAFieldThatItDoesNotKnow() {
    db.post().create(new Post(1, 1, 7, "text", 0, "gold"));

    old.putPost(1, 8, "edited");

    assertThat(db.post().get(POST)).contains(new Post(1, 1, 8, "edited", 0, "gold"));
  }

  @Test
  void aBackfillDoesNotUndoAWriteThatOvertakesIt() {
    old.putPost(1, 7, "text");

    with(Faults.before(Faults.first(Faults.TRANSACTION), () -> old.changeAuthor(1, 8)))
        .migrate()
        .run(FINAL);

    assertThat(db.post().byAuthor(8).list()).hasSize(1);
    assertUpToDate();
  }

  @Test
  void aWriteThatABackfillOvertakesStartsAgain() {
    old.putPost(1, 7, "text");
    ForumTable overtaken =
        with(Faults.before(Faults.first(Faults.WRITE), () -> db.migrate().run(EARLY)));

    overtaken.post().update(POST, post -> post.text("edited"));

    assertThat(rows.ofKind("Post.lookup.byText"))
        .singleElement()
        .satisfies(row -> assertThat(row).containsEntry("text", fromS("edited")));
  }

  @Test
  void onlyAPassAfterOldCodeHasStoppedCompletesAPattern() {
    old.putPost(1, 7, "text");
    assertThat(db.migrate().run(EARLY).status())
        .isEqualTo(MigrationResult.Status.AWAITING_FINAL_PASS);
    old.changeAuthor(1, 8);

    assertThat(db.post().byAuthor(8).allowIncomplete().list()).isEmpty();
    assertThatThrownBy(() -> db.post().byAuthor(8).list())
        .isInstanceOf(BackfillIncompleteException.class);
    assertThatThrownBy(() -> db.account().getByEmail("a@example.com"))
        .isInstanceOf(BackfillIncompleteException.class);

    migrate();
    assertThat(db.post().byAuthor(8).list()).hasSize(1);
    assertThat(db.post().byAuthor(7).list()).isEmpty();
  }

  @Test
  void aFinalPassDoesNotGoOnFromWhereAnEarlyOneWasKilled() {
    addOldPosts(12);
    assertThatThrownBy(
            () ->
                with(Faults.crashingAt(Faults.nth(4, ScanRequest.class::isInstance)))
                    .migrate()
                    .run(EARLY))
        .isInstanceOf(Faults.Crash.class);
    LongStream.rangeClosed(1, 12).forEach(id -> old.changeAuthor(id, 8));

    migrate();

    assertThat(db.post().byAuthor(8).list()).hasSize(12);
  }

  @Test
  void anEarlyPassVoidsThePlacesOfAFinalOne() {
    addOldPosts(12);
    assertThatThrownBy(
            () ->
                with(Faults.crashingAt(Faults.nth(4, ScanRequest.class::isInstance)))
                    .migrate()
                    .run(FINAL))
        .isInstanceOf(Faults.Crash.class);
    db.migrate().run(EARLY);
    LongStream.rangeClosed(1, 12).forEach(id -> old.changeAuthor(id, 8));

    migrate();

    assertThat(db.post().byAuthor(8).list()).hasSize(12);
  }

  @Test
  void theFinalPassRemovesAMirrorThatOldCodeLeftBehind() {
    old.register(1, "a@example.com");
    current.subscribe(1, 1, 1);
    old.unsubscribe(1, 1);
    assertThat(rows.ofKind("Subscription.mirror")).hasSize(1);

    migrate();

    assertThat(db.subscription().to(BoardKey.of(1)).list()).isEmpty();
  }

  @Test
  void oldCodeRefusesARowWithANewUniqueField() {
    current.register(1, "a@example.com");

    assertThatThrownBy(() -> old.changeEmail(1, "b@example.com"))
        .hasMessageContaining("written by newer code");

    assertThat(db.account().get(AccountKey.of(1)).map(Account::email)).contains("a@example.com");
  }

  @Test
  void oldCodeRefusesANodeThatEdgesNowCopyFrom() {
    current.renameBoard(1, "Go");

    assertThatThrownBy(() -> old.renameBoard(1, "Bridge"))
        .hasMessageContaining("written by newer code");
  }

  @Test
  void oldCodeCannotDeleteANodeThatNewCodeHasLinked() {
    old.putPost(1, 7, "text");
    current.pin(1, 1);

    assertThatThrownBy(() -> old.deletePost(1)).isInstanceOf(HasEdgesException.class);
  }

  @Test
  void aRepairByOldCodeLeavesNewerRowsAlone() {
    current.register(1, "a@example.com");
    current.putPost(1, 1, "text");
    current.subscribe(1, 1, 1);
    current.pin(1, 1);
    List<Map<String, AttributeValue>> before = sandbox.rows();

    assertThat(old.db().repair().mended()).isEmpty();

    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(before);
  }
}
