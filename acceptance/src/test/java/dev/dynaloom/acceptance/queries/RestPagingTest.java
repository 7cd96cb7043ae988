package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The handler that the manual shows. */
@EngineTest
class RestPagingTest {
  private QueriesTable db;

  record Listing(List<Ticket> tickets, Optional<String> before, Optional<String> after) {}

  Listing list(String queue, String before, String after) {
    Query<Ticket, TicketConditions> query = db.ticket().inQueue(queue).readBudget(1000);
    if (before != null) {
      ResultPage<Ticket> page = query.pageBefore(20, before);
      return new Listing(page.items(), page.cursor(), Optional.of(before));
    }
    ResultPage<Ticket> page = query.page(20, after);
    return new Listing(page.items(), Optional.ofNullable(after), page.cursor());
  }

  @Test
  void everyPageLeadsToBothItsNeighbours(Sandbox sandbox) {
    byte[] currentKey = new byte[32];
    byte[] previousKey = new byte[16];
    TableOptions options = TableOptions.defaults().withCursorKey(currentKey, previousKey);
    db = QueriesTable.on(sandbox.client(), options.withTableName(sandbox.name()));
    db.createTable();
    List<Ticket> all =
        IntStream.range(0, 45).mapToObj(id -> new Ticket(id, "q", id, false, null, null)).toList();
    db.ticket().putAll(all);

    Listing first = list("q", null, null);
    Listing third = next(next(first));
    Listing firstAgain = previous(previous(third));

    assertThat(third.tickets()).isEqualTo(all.subList(40, 45));
    assertThat(next(previous(third)).tickets()).isEqualTo(third.tickets());
    assertThat(firstAgain.tickets()).isEqualTo(first.tickets()).isEqualTo(all.subList(0, 20));
    assertThat(next(firstAgain).tickets()).isEqualTo(all.subList(20, 40));
    assertThat(List.of(first.before(), firstAgain.before(), third.after()))
        .allMatch(Optional::isEmpty);
  }

  private Listing next(Listing listing) {
    return list("q", null, listing.after().orElseThrow());
  }

  private Listing previous(Listing listing) {
    return list("q", listing.before().orElseThrow(), null);
  }
}
