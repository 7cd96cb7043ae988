package dev.dynaloom.acceptance.observing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.queries.QueriesAsyncTable;
import dev.dynaloom.acceptance.queries.QueriesTable;
import dev.dynaloom.acceptance.queries.Ticket;
import dev.dynaloom.acceptance.queries.TicketKey;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class RequestEventsTest {
  private final List<RequestEvent> events = new CopyOnWriteArrayList<>();
  private TableOptions options;
  private QueriesTable db;

  @BeforeEach
  void store(Sandbox sandbox) {
    options = TableOptions.defaults().withTableName(sandbox.name()).withListener(events::add);
    db = QueriesTable.on(sandbox.client(), options);
    db.createTable();
    db.ticket().putAll(List.of(ticket(1), ticket(2), ticket(3)));
    events.clear();
  }

  @Test
  void anEventTellsWhereARequestWentAndHowManyRowsItMet(Sandbox sandbox) {
    var urgent = db.ticket().inQueue("q").filter(t -> t.urgent().eq(true));
    urgent.list();
    db.ticket().get(TicketKey.of(1));
    db.ticket().get(TicketKey.of(9));
    db.ticket().getAll(List.of(TicketKey.of(1), TicketKey.of(2), TicketKey.of(9)));
    db.snapshot(List.of(TicketKey.of(1), TicketKey.of(9)));
    db.ticket().put(ticket(1));

    assertThat(events).extracting(RequestEvent::table).containsOnly(sandbox.name());
    assertThat(urgent.explain().index()).isPresent();
    assertThat(events)
        .extracting(
            RequestEvent::operation,
            RequestEvent::index,
            RequestEvent::rowsRead,
            RequestEvent::rowsReturned)
        .containsExactly(
            tuple("Query", urgent.explain().index(), 3, 1),
            tuple("GetItem", Optional.empty(), 1, 1),
            tuple("GetItem", Optional.empty(), 0, 0),
            tuple("BatchGetItem", Optional.empty(), 2, 2),
            tuple("TransactGetItems", Optional.empty(), 1, 1),
            tuple("UpdateItem", Optional.empty(), 0, 0));
  }

  @Test
  void aFailedRequestStillNamesItsTableAndIndex(Sandbox sandbox) {
    var missing =
        QueriesAsyncTable.on(sandbox.asyncClient(), options.withTableName("missing"))
            .ticket()
            .inQueue("q");

    assertThatThrownBy(missing.list()::join).hasCauseInstanceOf(MissingTableException.class);

    assertThat(events)
        .extracting(
            RequestEvent::table,
            RequestEvent::index,
            RequestEvent::rowsRead,
            event -> event.failure().isPresent())
        .containsExactly(tuple("missing", missing.explain().index(), 0, true));
  }

  @Test
  void aTransactionsNameIsOnItsReadsAndItsWrite() {
    db.transaction(
        tx -> {
          tx.named("escalate");
          tx.ticket().update(TicketKey.of(1), t -> t.rank(0));
          tx.ticket().delete(TicketKey.of(2));
        });
    assertThat(events)
        .hasSizeGreaterThan(1)
        .extracting(RequestEvent::name)
        .containsOnly("escalate");

    events.clear();
    db.transaction(tx -> tx.ticket().delete(TicketKey.of(1)));
    assertThat(events).extracting(RequestEvent::name).containsOnly("transaction");
    assertThatThrownBy(() -> db.transaction(tx -> tx.named(" "))).hasMessageContaining("blank");
  }

  @Test
  void aRepeatUnderAnotherNameIsStillARepeat(Sandbox sandbox) {
    QueriesAsyncTable async = QueriesAsyncTable.on(sandbox.asyncClient(), options);

    for (String name : List.of("open", "renamed")) {
      events.clear();
      async
          .transaction(
              "token",
              tx -> {
                tx.ticket().create(ticket(4));
                tx.named(name);
              })
          .join();
      assertThat(events).extracting(RequestEvent::name).containsOnly(name);
    }
    assertThat(events).extracting(RequestEvent::operation).contains("GetItem");
  }

  @Test
  void queriesAndAdministrationAskTheGivenExecutorForHelp(Sandbox sandbox) {
    List<Runnable> asked = new CopyOnWriteArrayList<>();
    QueriesTable table = QueriesTable.on(sandbox.client(), options.withExecutor(asked::add));

    assertThat(table.ticket().ranked().list()).hasSize(3);
    assertThat(asked).hasSize(3);
    asked.clear();
    assertThat(table.audit().findings()).isEmpty();
    assertThat(asked).isNotEmpty();
  }

  private static Ticket ticket(int id) {
    return new Ticket(id, "q", id, id == 2, "ann", null);
  }
}
