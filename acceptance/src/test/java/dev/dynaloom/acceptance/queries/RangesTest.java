package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class RangesTest {
  private static final LocalDate DAY_2 = LocalDate.parse("2024-03-02");

  private Sandbox sandbox;
  private QueriesTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = QueriesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void numbersComeBackInOrder() {
    List<Long> values = List.of(Long.MIN_VALUE, -10L, -5L, 0L, 2L, 10L, Long.MAX_VALUE);
    for (int i = 0; i < values.size(); i++) {
      db.sample().create(new Sample(-i, "s", values.get(i), Instant.EPOCH));
    }

    assertThat(db.sample().byValue("s").list()).extracting(Sample::value).isEqualTo(values);
    assertThat(db.sample().byValue("s").value(KeyRange.between(-5L, 2L)).descending().list())
        .extracting(Sample::value)
        .containsExactly(2L, 0L, -5L);
    assertThat(db.sample().byValue("s").value(KeyRange.below(Long.MIN_VALUE)).list()).isEmpty();
    assertThat(db.sample().byValue("s").value(KeyRange.above(Long.MAX_VALUE)).list()).isEmpty();
  }

  @Test
  void timesComeBackInOrder() {
    List<Instant> times =
        Stream.of("28.991", "29", "29.017")
            .map(second -> Instant.parse("2024-03-02T07:05:" + second + "Z"))
            .toList();
    for (int i = 0; i < times.size(); i++) {
      db.sample().create(new Sample(-i, "s", 0, times.get(i)));
    }

    assertThat(db.sample().byTime("s").list()).extracting(Sample::at).isEqualTo(times);
  }

  @Test
  void yorkIsNotYorkshire() {
    Stream.of("York", "Yorkshire", "Leeds")
        .forEach(city -> db.office().create(new Office("UK", city, "HQ")));

    assertThat(db.office().inCountry("UK").city("York").list())
        .extracting(Office::city)
        .containsExactly("York");
    assertThat(db.office().inCountry("UK").city(KeyRange.startsWith("York")).list())
        .extracting(Office::city)
        .containsExactly("York", "Yorkshire");
    assertThat(db.office().inCountry("UK").city("York").name("HQ").page(1, null))
        .isEqualTo(ResultPage.of(List.of(new Office("UK", "York", "HQ")), null));
  }

  @Test
  void aRangeOfDaysIsExactAtBothEnds() {
    db.shelf().create(new Shelf("a", "hall"));
    List<String> times =
        List.of("01T23:59:59.999999999", "02T00:00:00", "02T23:59:59.999999999", "03T00:00:00");
    for (int i = 0; i < times.size(); i++) {
      db.book().create(new Book("a", i, Instant.parse("2024-03-" + times.get(i) + "Z")));
    }
    sandbox.forgetRequests();

    assertThat(db.book().byDay("a").addedDay(KeyRange.atMost(DAY_2)).list())
        .extracting(Book::position)
        .containsExactly(0, 1, 2);
    assertThat(db.book().byDay("a").addedDay(KeyRange.above(DAY_2)).list())
        .extracting(Book::position)
        .containsExactly(3);
    assertThat(db.book().onShelf("a").position(KeyRange.atLeast(2)).list()).hasSize(2);
    assertThat(db.book().onShelf("a").position(KeyRange.below(2)).list()).hasSize(2);
    List<QueryRequest> sent = sandbox.requests(QueryRequest.class);
    assertThat(sent).extracting(QueryRequest::filterExpression).containsOnlyNulls();
    assertThat(sent)
        .extracting(request -> sandbox.rawClient().query(request).scannedCount())
        .containsExactly(3, 1, 2, 2);
  }

  @Test
  void anItemWithoutItsByFieldIsNotInTheIndex() {
    db.ticket().create(new Ticket(1, "q", 5, false, "ann", null));
    db.ticket().create(new Ticket(2, "q", 6, false, null, null));
    String index = db.ticket().byAssignee("ann").explain().index().orElseThrow();

    assertThat(db.ticket().byAssignee("ann").list()).containsExactly(new TicketRank(1, 5));
    assertThat(
            sandbox
                .rawClient()
                .scan(scan -> scan.tableName(sandbox.name()).indexName(index))
                .count())
        .isEqualTo(1);
  }

  @Test
  void aCollectionSortsItsRowsIntoMembers() {
    db.shelf().create(new Shelf("a", "hall"));
    Stream.of(10, 9).forEach(position -> db.book().create(new Book("a", position, Instant.EPOCH)));
    db.book().create(new Book("ab", 1, Instant.EPOCH));
    sandbox.forgetRequests();

    ShelfWithBooks shelf = db.shelfWithBooks("a").consistent().get();

    assertThat(shelf.label()).contains(new Shelf("a", "hall"));
    assertThat(shelf.books()).extracting(Book::position).containsExactly(9, 10);
    assertThat(sandbox.requests(QueryRequest.class))
        .extracting(QueryRequest::consistentRead)
        .containsExactly(true);
  }

  @Test
  void rowsOfUnknownKindsAreNeitherReturnedNorCounted() {
    db.book().create(new Book("a", 1, Instant.EPOCH));
    Map<String, AttributeValue> stranger = new HashMap<>(sandbox.rows().get(0));
    stranger.put("SK", AttributeValue.fromS(stranger.get("SK").s() + "note"));
    stranger.put("_type", AttributeValue.fromS("Note"));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(stranger));

    assertThat(db.book().onShelf("a").list()).hasSize(1);
    assertThat(db.book().onShelf("a").count()).isEqualTo(1);
    assertThat(db.book().onShelf("a").descending().first()).map(Book::position).contains(1);
  }

  @Test
  void aScansArgumentsAreFilters() {
    Instant noon = Instant.parse("2024-03-02T12:00:00Z");
    db.sample().create(new Sample(1, "s", 0, noon));
    db.sample().create(new Sample(2, "t", 0, noon));
    db.sample().create(new Sample(3, "s", 0, Instant.EPOCH));

    assertThat(db.sample().takenOn("s", DAY_2).list()).extracting(Sample::id).containsExactly(1);
  }

  @Test
  void explainsWithoutSending() {
    sandbox.forgetRequests();

    Explanation explanation =
        db.book()
            .onShelf("a")
            .position(KeyRange.above(2))
            .filter(c -> c.added().isPresent().negate())
            .explain();

    assertThat(sandbox.requests()).isEmpty();
    assertThat(explanation.toString())
        .startsWith("Book.onShelf: Query the table where PK = ")
        .contains("SK BETWEEN", "filter NOT (attribute_exists(added)");
    db.book()
        .onShelf("a")
        .position(KeyRange.above(2))
        .filter(c -> c.added().isPresent().negate())
        .list();
    assertThat(sandbox.requests()).isEqualTo(explanation.requests());
  }

  @Test
  void refusesBadArgumentsBeforeSending() {
    sandbox.forgetRequests();

    assertThatThrownBy(() -> db.sample().byValue("s").value(KeyRange.between(2L, 1L)).list())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("reversed");
    assertThatThrownBy(() -> db.sample().byValue("s".repeat(3000)).list())
        .hasMessageContaining("the limit is 2048");
    assertThatThrownBy(() -> db.sample().byValue("s").page(0, null))
        .hasMessageContaining("at least 1");
    assertThatThrownBy(() -> db.sample().byValue("s").limit(-1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> db.ticket().byAssignee("ann").filter(c -> c.urgent().eq(true)).list())
        .hasMessageContaining("cannot filter on urgent");
    assertThat(sandbox.requests()).isEmpty();
  }
}
