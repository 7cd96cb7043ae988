package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.migration.after.Account;
import dev.dynaloom.acceptance.migration.after.AccountKey;
import dev.dynaloom.acceptance.migration.after.BoardKey;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.after.Pin;
import dev.dynaloom.acceptance.migration.after.Post;
import dev.dynaloom.acceptance.migration.after.PostKey;
import dev.dynaloom.acceptance.migration.after.Subscription;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a migration does to stored rows. */
class BackfillTest extends ForumFixture {
  @Test
  void itAddsIndexKeysLookupRowsGuardsMirrorsCopiesAndCounts() {
    old.register(1, "a@example.com");
    old.putPost(1, 1, "text");
    old.subscribe(1, 1, 3);
    old.pin(1, 1);
    Post post = new Post(1, 1, 1, "text", 0, "plain");

    migrate();

    assertThat(db.post().byAuthor(1).list()).containsExactly(post);
    assertThat(db.post().byText("text").consistent().list()).containsExactly(post);
    assertThat(db.account().getByEmail("a@example.com")).isPresent();
    assertThat(db.subscription().to(BoardKey.of(1)).list())
        .containsExactly(new Subscription(1, 1, 3));
    assertThat(db.pin().to(PostKey.of(1)).list()).containsExactly(new Pin(1, 1, "Chess"));
    assertThat(db.board().edgeCounts(BoardKey.of(1)).total()).isEqualTo(2);
    assertThatThrownBy(() -> current.deletePost(1)).isInstanceOf(HasEdgesException.class);
  }

  @Test
  void anEdgeThatIsNoLongerEnforcedStopsHoldingItsNodes() {
    old.register(1, "a@example.com");
    old.putPost(1, 1, "text");
    old.watch(1, 1);
    old.subscribe(1, 1, 3);

    migrate();

    current.deletePost(1);
    assertThat(db.account().edgeCounts(AccountKey.of(1)).total()).isEqualTo(1);
    assertThat(db.watch().from(AccountKey.of(1)).list()).hasSize(1);
  }

  @Test
  void aRenamedTypeAndFieldAreReadFromOldRowsAtOnce() {
    old.register(1, "a@example.com");

    assertThat(db.account().get(AccountKey.of(1)))
        .contains(new Account(1, "Member 1", "a@example.com", 0));
  }

  @Test
  void aNewRequiredFieldTakesItsDefaultAtOnceAndIsIndexedByIt() {
    old.putPost(1, 7, "text");
    assertThat(db.post().get(PostKey.of(1)).map(Post::flair)).contains("plain");

    migrate();

    assertThat(db.post().byFlair("plain").list()).hasSize(1);
  }

  @Test
  void aDroppedPatternsKeysLeaveTheIndexThatAnotherTakes() {
    old.register(1, "a@example.com");
    assertThat(kindsIn("GSI1")).containsExactly("Board");

    migrate();

    assertThat(kindsIn("GSI1")).containsExactly("Member");
    assertThat(rows.get(BoardKey.of(1))).doesNotContainKeys("GSI1PK", "GSI1SK");
  }

  @Test
  void duplicatesAreListedAndLeftUntilTheyAreResolved() {
    old.register(1, "same@example.com");
    old.register(2, "same@example.com");

    MigrationResult result = db.migrate().run(FINAL);

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(result.unresolved())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.DUPLICATE);
    Finding duplicate = result.unresolved().get(0);
    assertThat(duplicate.toString()).contains("Member#1", "Member#2", "same@example.com");

    assertThat(rows.ofKind("Member"))
        .hasSize(2)
        .allMatch(row -> row.get("email").s().equals("same@example.com"));
    assertThatThrownBy(() -> db.account().getByEmail("same@example.com"))
        .isInstanceOf(BackfillIncompleteException.class);

    current.changeEmail(
        AccountKey.parse(duplicate.partitionKey(), duplicate.sortKey()).id(), "other@example.com");
    migrate();
  }

  @Test
  void aDuplicateHoldsUpOnlyItsOwnType() {
    old.register(1, "same@example.com");
    old.register(2, "same@example.com");
    old.putPost(1, 1, "text");

    db.migrate().run(EARLY);
    assertThatThrownBy(() -> db.post().byAuthor(1).list())
        .isInstanceOf(BackfillIncompleteException.class);
    MigrationResult result = db.migrate().run(FINAL);

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(db.post().byAuthor(1).list()).extracting(Post::id).containsExactly(1L);
    assertThatThrownBy(() -> db.account().byName("Member 1").list())
        .isInstanceOf(BackfillIncompleteException.class);
  }

  @Test
  void theHoldersOfADuplicateCanChangeTheirOtherFields() {
    LongStream.rangeClosed(1, 3).forEach(id -> old.register(id, "same@example.com"));

    db.transaction(
        tx -> {
          tx.account().update(AccountKey.of(1), changes -> changes.addKarma(1));
          tx.account().update(AccountKey.of(2), changes -> changes.addKarma(1));
        });
    current.addKarma(3);

    assertThat(rows.ofKind("Member")).hasSize(3).allMatch(row -> row.get("karma").n().equals("1"));
    assertThat(db.migrate().run(FINAL).unresolved())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.DUPLICATE, Finding.Kind.DUPLICATE);

    current.changeEmail(2, "other@example.com");
    assertThatThrownBy(() -> current.changeEmail(2, "same@example.com"))
        .isInstanceOf(UniqueViolationException.class);
    current.changeEmail(1, "first@example.com");
    migrate();
    assertThat(db.account().getByEmail("same@example.com").orElseThrow().id()).isEqualTo(3);
  }

  @Test
  void aLinkWhoseNodeWentBeforeItWasEnforcedIsListedAndLeftToRepair() {
    old.pin(1, 99);

    assertThat(db.migrate().run(FINAL).unresolved())
        .extracting(Finding::kind)
        .contains(Finding.Kind.DANGLING_EDGE);
    assertThat(rows.ofKind("Pin")).hasSize(1);

    db.repair();
    migrate();
    assertThat(rows.ofKind("Pin")).isEmpty();
  }

  @Test
  void aRowWhoseNewKeyIsTooLongIsListedAndTheOthersAreDone() {
    addOldPosts(5);
    old.putPost(3, 7, "x".repeat(3000));

    MigrationResult result = db.migrate().run(FINAL);

    assertThat(result.unresolved())
        .singleElement()
        .satisfies(finding -> assertThat(finding.toString()).contains("Post#3", "2048"));
    assertThat(db.post().byText("text").allowIncomplete().list()).hasSize(4);
  }

  @Test
  void aRowThatIsAlwaysThrottledIsListedWithTheCause() {
    old.putPost(1, 7, "text");

    MigrationResult result =
        with(Faults.failing(Faults.TRANSACTION, Faults::throttling)).migrate().run(FINAL);

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(result.unresolved())
        .isNotEmpty()
        .allMatch(finding -> finding.message().contains("ThrottlingError"));
    migrate();
  }

  @Test
  void anIncompletePatternThrowsUnlessTheCallerOptsIn() {
    old.register(1, "a@example.com");
    old.subscribe(1, 1, 1);
    current.register(2, "b@example.com");
    current.subscribe(2, 1, 1);

    assertThatThrownBy(() -> db.subscription().to(BoardKey.of(1)).list())
        .isInstanceOf(BackfillIncompleteException.class)
        .hasMessageContainingAll("Subscription.to", "migrate()");
    assertThatThrownBy(() -> db.board().withEdges(BoardKey.of(1)).get())
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(db.subscription().to(BoardKey.of(1)).allowIncomplete().list()).hasSize(1);
  }

  @Test
  void onlyAPatternAddedToStoredDataAsksAfterTheBackfillAndOnlyUntilItIsComplete() {
    assertThat(sandbox.operationsOf(() -> db.post().byBoard(1).list())).containsExactly("Query");
    migrate();
    ForumTable restarted = ForumTable.on(sandbox.client(), sandbox.name());

    assertThat(sandbox.operationsOf(() -> restarted.post().byAuthor(1).list()))
        .containsExactly("GetItem", "Query");
    assertThat(sandbox.operationsOf(() -> restarted.post().byFlair("plain").list()))
        .containsExactly("Query");
  }

  @Test
  void aTableThatNewCodeCreatedNeedsNoBackfill() {
    try (Sandbox other = Sandbox.open(Engine.MOTO)) {
      ForumTable fresh = ForumTable.on(other.client(), other.name());

      fresh.createTable();

      assertThat(fresh.post().byAuthor(1).list()).isEmpty();
      assertThat(fresh.migrate().plan()).hasToString("The table is up to date.");
    }
  }

  private List<String> kindsIn(String index) {
    return sandbox
        .rawClient()
        .scan(scan -> scan.tableName(sandbox.name()).indexName(index))
        .items()
        .stream()
        .map(row -> row.get("_type").s())
        .toList();
  }
}
