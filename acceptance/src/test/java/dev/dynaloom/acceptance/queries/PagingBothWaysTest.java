package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.PageWalk;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

/** {@code -Ddynaloom.walks=N} sets how many random queries are walked. */
class PagingBothWaysTest {
  private static final int WALKS = Integer.getInteger("dynaloom.walks", 8);
  private static final List<Ticket> TICKETS =
      IntStream.range(0, 20)
          .mapToObj(id -> new Ticket(id, "q", id / 3, id % 5 < 2, null, null))
          .toList();

  private static Sandbox sandbox;
  private static QueriesTable db;

  @BeforeAll
  static void store() {
    sandbox = Sandbox.open(Engine.MOTO);
    db = QueriesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.ticket().putAll(TICKETS);
    db.ticket().create(new Ticket(99, "q", 3, true, null, Instant.now().minusSeconds(60)));
  }

  @AfterAll
  static void drop() {
    sandbox.close();
  }

  @Test
  void everyPageIsASliceOfTheList() {
    for (int seed = 0; seed < WALKS; seed++) {
      walk(seed, new Random(31L * seed + 1_000_003L * seed * seed));
    }
  }

  private static void walk(int seed, Random random) {
    int responseRows = 2 + random.nextInt(12);
    TableOptions options = TableOptions.defaults().withTableName(sandbox.name());
    QueriesTable table =
        QueriesTable.on(
            sandbox.client(
                (request, engine) -> engine.apply(capped((QueryRequest) request, responseRows))),
            random.nextBoolean() ? options.withCursorKey(new byte[32]) : options);
    KeyRange<Integer> range = KeyRange.between(random.nextInt(3), 3 + random.nextInt(5));
    Query<Ticket, TicketConditions> query =
        seed % 2 == 0
            ? table.ticket().inQueue("q").rank(range)
            : table.ticket().ranked().rank(range);
    List<Ticket> expected = new ArrayList<>(query.list());
    assertThat(expected).isNotEmpty().isSubsetOf(TICKETS);
    if (seed / 2 % 2 == 1) {
      query = query.descending();
      Collections.reverse(expected);
    }
    if (seed / 4 % 2 == 1) {
      boolean urgent = random.nextBoolean();
      query = query.filter(c -> c.urgent().eq(urgent));
      expected.removeIf(ticket -> ticket.urgent() != urgent);
    }
    switch (random.nextInt(3)) {
      case 0 -> PageWalk.check(query, expected, random, "Seed " + seed);
      case 1 ->
          PageWalk.checkBudgeted(
              query.readBudget(1 + random.nextInt(6)), expected, random, "Seed " + seed);
      default -> {
        int limit = random.nextInt(expected.size() + 3);
        PageWalk.check(
            query.limit(limit), expected.stream().limit(limit).toList(), random, "Seed " + seed);
      }
    }
  }

  @Test
  void onlyTurningRoundTakesASecondRequest() {
    Query<Book, BookConditions> books = shelf("turning", 9);
    String afterSix = books.page(6, null).cursor().orElseThrow();
    sandbox.forgetRequests();

    ResultPage<Book> second = books.pageBefore(3, afterSix);
    assertThat(sandbox.requests(QueryRequest.class))
        .extracting(QueryRequest::limit)
        .containsExactly(1, 4);
    sandbox.forgetRequests();
    ResultPage<Book> first = books.pageBefore(3, second.cursor().orElseThrow());

    assertThat(sandbox.requests()).hasSize(1);
    assertThat(positions(second)).containsExactly(3, 4, 5);
    assertThat(positions(first)).containsExactly(0, 1, 2);
    assertThat(first.cursor()).isEmpty();
  }

  @Test
  void aCursorOutlivesTheRowsBesideIt() {
    Query<Book, BookConditions> books = shelf("emptied", 8);
    String afterThree = books.page(3, null).cursor().orElseThrow();
    String beforeThree = books.pageBefore(5, null).cursor().orElseThrow();

    db.book().deleteAll(List.of(BookKey.of("emptied", 2), BookKey.of("emptied", 3)));

    for (String cursor : List.of(afterThree, beforeThree)) {
      assertThat(positions(books.pageBefore(2, cursor))).containsExactly(0, 1);
      assertThat(positions(books.page(2, cursor))).containsExactly(4, 5);
    }
  }

  @Test
  void rowsWrittenWhileTurningStayOnTheirSide() {
    Query<Book, BookConditions> books = shelf("raced", 4);
    String cursor = books.page(3, null).cursor().orElseThrow();
    db.book().delete(BookKey.of("raced", 3));
    AtomicBoolean raced = new AtomicBoolean();
    QueriesTable racing =
        QueriesTable.on(
            sandbox.client(
                (request, engine) -> {
                  var response = engine.apply(request);
                  if (!raced.getAndSet(true)) {
                    shelf("raced", 9);
                  }
                  return response;
                }),
            sandbox.name());

    assertThat(positions(racing.book().onShelf("raced").pageBefore(2, cursor)))
        .containsExactly(1, 2);
  }

  @Test
  void aFullPagesCursorNamesItsLastResultAndNoRowThatWasDropped() {
    db.office()
        .putAll(
            List.of("a-shown", "b-hidden", "c-shown", "d-hidden", "e-hidden", "f-shown").stream()
                .map(name -> new Office("UK", "York", name))
                .toList());
    Query<Office, OfficeConditions> shown =
        db.office().inCountry("UK").filter(c -> c.name().in(List.of("c-shown", "f-shown")));

    byte[] cursor = Base64.getUrlDecoder().decode(shown.page(1, null).cursor().orElseThrow());

    assertThat(new String(cursor, StandardCharsets.UTF_8))
        .contains("c-shown")
        .doesNotContain("hidden");
  }

  @Test
  void badArgumentsAreRefusedBeforeAnyRequest() {
    String other = db.ticket().ranked().page(1, null).cursor().orElseThrow();
    Query<Ticket, TicketConditions> query = db.ticket().inQueue("q");
    sandbox.forgetRequests();

    assertThatThrownBy(() -> query.pageBefore(0, null))
        .hasMessage("A page's size must be at least 1, not 0");
    assertThatThrownBy(() -> query.pageBefore(1, other)).isInstanceOf(InvalidCursorException.class);
    assertThat(
            QueriesAsyncTable.on(sandbox.asyncClient(), sandbox.name())
                .ticket()
                .inQueue("q")
                .pageBefore(1, other))
        .isCompletedExceptionally();
    assertThat(sandbox.requests()).isEmpty();
  }

  private static Query<Book, BookConditions> shelf(String name, int books) {
    db.book()
        .putAll(IntStream.range(0, books).mapToObj(i -> new Book(name, i, Instant.EPOCH)).toList());
    return db.book().onShelf(name);
  }

  private static List<Integer> positions(ResultPage<Book> page) {
    return page.items().stream().map(Book::position).toList();
  }

  /** Ends a response early, as DynamoDB does at a megabyte. */
  private static QueryRequest capped(QueryRequest request, int rows) {
    return request.toBuilder()
        .limit(Math.min(rows, Objects.requireNonNullElse(request.limit(), rows)))
        .build();
  }
}
