package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.runtime.RequestEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;

/** Users pay for each request, so a change to these lists is a change of price. */
class RequestCountTest extends DeskTest {
  private static final TicketKey ONE = TicketKey.of(1);

  @Test
  void plainOperationsTakeOneRequest() {
    assertRequests(() -> db.ticket().create(ticket(1, Status.OPEN)), "PutItem");
    assertRequests(() -> db.ticket().get(ONE), "GetItem");
    assertRequests(() -> db.ticket().put(ticket(1, Status.CLOSED)), "UpdateItem");
    assertRequests(() -> db.ticket().put(ticket(2, Status.CLOSED)), "UpdateItem");
    assertRequests(() -> db.ticket().update(ONE, t -> t.note("seen")), "UpdateItem");
    assertRequests(() -> db.ticket().delete(ONE), "DeleteItem");
    assertRequests(() -> db.ticket().delete(ONE), "DeleteItem");
  }

  @Test
  void anUpdateReadsOnlyForWhatItDoesNotName() {
    db.ticket().create(ticket(1, Status.OPEN));

    assertRequests(
        () -> db.ticket().update(ONE, t -> t.status(Status.CLOSED)), "GetItem", "UpdateItem");
    assertRequests(
        () ->
            db.ticket()
                .update(ONE, t -> t.status(Status.OPEN).customer("c").queue("q").createdAt(NOW)),
        "UpdateItem");
  }

  @Test
  void guardsCostOnlyWhenTheyChange() {
    assertRequests(() -> db.agent().create(agent(1, "a")), "TransactWriteItems");
    assertRequests(() -> db.agent().update(ANN, a -> a.addPoints(1)), "UpdateItem");
    assertRequests(
        () -> db.agent().update(ANN, a -> a.email("b")), "GetItem", "TransactWriteItems");
    assertRequests(() -> db.agent().getByEmail("b"), "GetItem", "GetItem");
    assertRequests(() -> db.agent().delete(ANN), "GetItem", "TransactWriteItems");
  }

  @Test
  void aLinkReadsOnlyForItsCopies() {
    db.transaction(
        tx -> {
          tx.agent().create(agent(1));
          tx.ticket().create(ticket(1, Status.OPEN));
          tx.team().create(team("tax"));
        });

    assertRequests(() -> db.watch().link(new Watch(1, 1)), "TransactWriteItems");
    assertRequests(() -> db.agent().edgeCounts(ANN), "GetItem");
    assertRequests(() -> db.watch().unlink(WatchKey.of(1, 1)), "TransactWriteItems");
    assertRequests(
        () -> db.membership().link(new Membership(1, "tax", "lead", null)),
        "GetItem",
        "TransactWriteItems");
    assertRequests(
        () -> db.membership().update(MembershipKey.of(1, "tax"), m -> m.role("clerk")),
        "GetItem",
        "TransactWriteItems");
    assertRequests(
        () ->
            db.transaction(
                tx -> tx.membership().update(MembershipKey.of(1, "tax"), m -> m.role("lead"))),
        "TransactWriteItems");
    assertClean();
    assertRequests(() -> db.membership().unlink(MembershipKey.of(1, "tax")), "TransactWriteItems");
  }

  @Test
  void theListenerSeesEachRequestWithItsRetries() {
    List<RequestEvent> events = new ArrayList<>();
    AtomicBoolean throttle = new AtomicBoolean(true);
    DeskTable heard =
        DeskTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (throttle.getAndSet(false)) {
                    throw ProvisionedThroughputExceededException.builder().statusCode(400).build();
                  }
                  return engine.apply(request);
                }),
            options().withListener(events::add));

    heard.ticket().create(ticket(1, Status.OPEN));
    heard.ticket().open("billing").list();

    assertThat(events)
        .extracting(
            RequestEvent::name,
            RequestEvent::operation,
            RequestEvent::retries,
            event -> event.failure().isPresent(),
            event -> event.capacityUnits() > 0)
        .containsExactly(
            tuple("Ticket.create", "PutItem", 0, true, false),
            tuple("Ticket.create", "PutItem", 1, false, true),
            tuple("Ticket.open", "Query", 0, false, true));
    assertThat(events).allSatisfy(event -> assertThat(event.duration()).isPositive());
  }

  private void assertRequests(Runnable call, String... operations) {
    assertThat(sandbox.operationsOf(call)).containsExactly(operations);
  }
}
