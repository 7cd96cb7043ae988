package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.CollectionPage;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

/** The lock sorts a shelf after its books. */
@EngineTest
class CollectionPagesTest {
  private static final Shelf SHELF = new Shelf("a", "hall");
  private static final List<Book> BOOKS =
      IntStream.range(0, 6).mapToObj(i -> new Book("a", i, Instant.EPOCH)).toList();

  private Sandbox sandbox;
  private QueriesTable db;

  @BeforeEach
  void store(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = QueriesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.shelf().create(SHELF);
    db.book().putAll(BOOKS);
    sandbox.forgetRequests();
  }

  @Test
  void pagesOfAnySizeAddUpToTheWhole() {
    for (int size = 1; size <= 7; size++) {
      CollectionWalk.check(
          db.shelfWithBooks("a"), new ShelfWithBooks(Optional.of(SHELF), BOOKS), size, "a");
    }
    db.shelf().delete(ShelfKey.of(SHELF));

    CollectionWalk.check(
        db.shelfWithBooks("a"), new ShelfWithBooks(Optional.empty(), BOOKS), 4, "a");
    CollectionWalk.check(
        db.shelfWithBooks("b"), new ShelfWithBooks(Optional.empty(), List.of()), 4, "b");
  }

  @Test
  void aParentBeyondTheFirstPageTakesOneMoreQuery() {
    CollectionPage<ShelfWithBooks> first = db.shelfWithBooks("a").consistent().page(2, null);

    assertThat(first.value().label()).contains(SHELF);
    assertThat(sandbox.requests()).hasSize(2);
    assertThat(sandbox.requests(QueryRequest.class))
        .allMatch(QueryRequest::consistentRead)
        .extracting(QueryRequest::limit)
        .containsExactly(3, 1);
    assertThat(
            sandbox.operationsOf(
                () -> db.shelfWithBooks("a").page(2, first.cursor().orElseThrow())))
        .containsExactly("Query");
    assertThat(sandbox.operationsOf(() -> db.shelfWithBooks("a").page(6, null)))
        .containsExactly("Query");
  }

  @Test
  void aSpentBudgetEndsAPageEarlyButKeepsTheParent() {
    CollectionPage<ShelfWithBooks> first = db.shelfWithBooks("a").readBudget(2).page(5, null);

    assertThat(first.value())
        .isEqualTo(new ShelfWithBooks(Optional.of(SHELF), BOOKS.subList(0, 2)));
    assertThat(db.shelfWithBooks("a").page(5, first.cursor().orElseThrow()).value())
        .isEqualTo(new ShelfWithBooks(Optional.empty(), BOOKS.subList(2, 6)));
  }

  @Test
  void badArgumentsAreRefusedBeforeAnyRequest() {
    String cursor = db.shelfWithBooks("a").page(1, null).cursor().orElseThrow();
    sandbox.forgetRequests();

    assertThatThrownBy(() -> db.shelfWithBooks("b").page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
    assertThatThrownBy(() -> db.shelfWithBooks("a").page(0, null))
        .hasMessageContaining("at least 1");
    assertThat(
            QueriesAsyncTable.on(sandbox.asyncClient(), sandbox.name())
                .shelfWithBooks("b")
                .page(1, cursor))
        .isCompletedExceptionally();
    assertThat(sandbox.requests()).isEmpty();
  }
}
