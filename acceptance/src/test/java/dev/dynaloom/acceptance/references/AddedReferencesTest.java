package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.references.after.Author;
import dev.dynaloom.acceptance.references.after.AuthorKey;
import dev.dynaloom.acceptance.references.after.Book;
import dev.dynaloom.acceptance.references.after.BookKey;
import dev.dynaloom.acceptance.references.after.LibraryTable;
import dev.dynaloom.acceptance.references.after.Shelf;
import dev.dynaloom.acceptance.references.after.ShelfKey;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** References, copies and totals come to a table that has rows, while older code still writes. */
@EngineTest
class AddedReferencesTest {
  private static final ShelfKey TOP = ShelfKey.of(1);
  private static final ShelfKey LOW = ShelfKey.of(2);
  private static final AuthorKey AUSTEN = AuthorKey.of(1);
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();

  private Sandbox sandbox;
  private TableOptions options;
  private OlderLibrary old;
  private LibraryTable db;

  @BeforeEach
  void deployBoth(Sandbox sandbox) {
    this.sandbox = sandbox;
    options = TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO);
    old = OlderLibrary.on(sandbox.client(), options);
    old.db().createTable();
    db = LibraryTable.on(sandbox.client(), options);
    old.putShelf(1, "Top", 17);
    old.putShelf(2, "Low", 17);
    old.addAuthor(1);
    old.putBook(1, 1, 100);
    old.putBook(2, 1, 20);
  }

  @Test
  void everyChildIsCountedOnceByItsNextWriteOrTheFinalPass() {
    db.book().create(new Book(3, 1, 1L, 3, null));
    assertThat(db.book().update(BookKey.of(1), book -> book.addPages(1)).shelfName())
        .isEqualTo("Top");
    old.putBook(4, 2, 4000);
    old.putBook(5, 1, 5);
    old.deleteBook(5);

    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.shelf().fullest("hall").list())
        .containsExactly(new Shelf(1, "Top", "hall", 3L), new Shelf(2, "Low", "hall", 1L));
    assertThat(db.author().get(AUSTEN)).contains(new Author(1, 4124));
    assertThat(db.book().get(BookKey.of(4)).orElseThrow().shelfName()).isEqualTo("Low");
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void whatDependsOnAllChildrenIsAbsentOrRefusedUntilThen() {
    db.book().create(new Book(3, 1, 1L, 3, null));
    db.migrate().run(MigrationOptions.defaults());

    assertThat(db.shelf().get(TOP).orElseThrow().books()).isNull();
    assertThat(db.shelf().getAll(List.of(TOP)).get(TOP).books()).isNull();
    assertThat(db.snapshot(List.of(TOP)).get(TOP).orElseThrow().books()).isNull();
    assertThat(db.shelf().update(TOP, shelf -> shelf.room("attic")).books()).isNull();
    List<ThrowingCallable> refused =
        List.of(
            () -> db.shelf().delete(LOW),
            () -> db.shelf().deleteWithEdges(LOW),
            () -> db.shelf().fullest("hall").list(),
            () ->
                db.shelf().update(LOW, shelf -> shelf.name("Empty"), shelf -> shelf.books().eq(0L)),
            () -> db.author().get(AUSTEN));
    refused.forEach(
        call -> assertThatThrownBy(call).isInstanceOf(BackfillIncompleteException.class));

    db.migrate().run(FINAL);
    assertThat(db.shelf().get(LOW).orElseThrow().books()).isZero();
    db.shelf().delete(LOW);
  }

  @Test
  void theFirstNewChildShutsOlderCodeOutOfItsParent() {
    db.book().create(new Book(3, 1, null, 3, null));

    assertThatThrownBy(() -> old.renameShelf(1, "Upper")).isInstanceOf(OutdatedCodeException.class);
    assertThatThrownBy(() -> old.deleteBook(3)).isInstanceOf(OutdatedCodeException.class);
    old.renameShelf(2, "Lower");
    old.putBook(1, 2, 100);
  }

  @Test
  void aChildThatReadItsParentBeforeOlderCodeRenamedItGetsTheNewName() {
    LibraryTable late = LibraryTable.on(overtakenBy(() -> old.renameShelf(1, "Upper")), options);

    assertThat(late.book().create(new Book(3, 1, null, 3, null)).shelfName()).isEqualTo("Upper");
  }

  @Test
  void aChildThatComesWhileAnotherBeginsTheTotalIsNotLost() {
    LibraryTable late =
        LibraryTable.on(
            overtakenBy(() -> db.book().create(new Book(3, 2, null, 3, null))), options);

    late.book().create(new Book(4, 2, null, 4, null));

    assertThat(sandbox.rows())
        .filteredOn(row -> row.get("PK").s().equals("Shelf#2"))
        .extracting(row -> row.get("books").n())
        .containsExactly("2");
  }

  @Test
  void aChildWithoutItsParentHoldsUpTheMigrationUntilItIsMoved() {
    old.putBook(3, 9, 3);
    db.book().update(BookKey.of(3), book -> book.addPages(1));

    assertThat(db.migrate().run(FINAL).unresolved())
        .extracting(Finding::kind)
        .contains(Finding.Kind.DANGLING_EDGE);

    db.book().update(BookKey.of(3), book -> book.shelfId(2));
    assertThat(db.migrate().run(FINAL).status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.author().get(AUSTEN)).contains(new Author(1, 124));
  }

  private DynamoDbClient overtakenBy(Runnable rival) {
    return sandbox.client(Faults.before(Faults.first(Faults.TRANSACTION), rival));
  }
}
