package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.HasEdgesException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;

class BulkTest extends DeskTest {

  @Test
  void getAllTakesAnyNumberOfKeysInOrderAndWithRepeats() {
    db.ticket().putAll(LongStream.range(0, 120).mapToObj(id -> ticket(id, Status.OPEN)).toList());
    List<TicketKey> keys =
        LongStream.range(0, 300).mapToObj(i -> TicketKey.of(149 - i % 150)).toList();
    sandbox.forgetRequests();

    Map<TicketKey, Ticket> found = db.ticket().getAll(keys);

    assertThat(found.values())
        .extracting(Ticket::id)
        .isEqualTo(LongStream.range(0, 120).map(i -> 119 - i).boxed().toList());
    assertThat(sandbox.operations()).containsExactly("BatchGetItem", "BatchGetItem");
  }

  @Test
  void getAllRetriesUnprocessedKeysAndListsThoseThatStay() {
    db.agent().putAll(List.of(agent(1), agent(2)));
    AtomicInteger refusals = new AtomicInteger(3);
    DeskTable busy =
        DeskTable.on(
            sandbox.client(
                (request, engine) ->
                    refusals.getAndDecrement() > 0
                        ? BatchGetItemResponse.builder()
                            .unprocessedKeys(((BatchGetItemRequest) request).requestItems())
                            .build()
                        : engine.apply(request)),
            options());

    assertThat(busy.agent().getAll(List.of(ANN, BOB))).hasSize(2);
    refusals.set(Integer.MAX_VALUE);
    assertThatThrownBy(() -> busy.agent().getAll(List.of(ANN, BOB)))
        .isInstanceOfSatisfying(
            BatchException.class, e -> assertThat(e.failures()).containsOnlyKeys(ANN, BOB));
  }

  @Test
  void theLaterOfTwoValuesWithOneKeyCounts() {
    assertThat(
            sandbox.operationsOf(
                () ->
                    db.ticket().putAll(List.of(ticket(1, Status.OPEN), ticket(1, Status.CLOSED)))))
        .hasSize(1);
    assertThat(db.ticket().get(TicketKey.of(1))).contains(ticket(1, Status.CLOSED));
  }

  @Test
  void aBulkWriteDoesWhatItCanAndListsTheRest() {
    db.agent().create(agent(1));
    db.ticket()
        .putAll(List.of(ticket(1, Status.OPEN), ticket(3, Status.OPEN), ticket(4, Status.OPEN)));

    assertThatThrownBy(
            () -> db.watch().putAll(List.of(new Watch(1, 1), new Watch(1, 2), new Watch(1, 3))))
        .isInstanceOfSatisfying(
            BatchException.class, e -> assertThat(e.failures()).containsOnlyKeys(WatchKey.of(1, 2)))
        .hasMessageContaining("Ticket(id=2) does not exist");
    assertThatThrownBy(() -> db.ticket().deleteAll(List.of(TicketKey.of(1), TicketKey.of(4))))
        .isInstanceOfSatisfying(
            BatchException.class,
            e ->
                assertThat(e.failures().get(TicketKey.of(1)))
                    .isInstanceOf(HasEdgesException.class));
    db.watch().unlinkAll(List.of(WatchKey.of(1, 1), WatchKey.of(1, 2)));

    assertThat(db.watch().from(ANN).list()).containsExactly(new Watch(1, 3));
    assertThat(db.ticket().get(TicketKey.of(4))).isEmpty();
    assertClean();
  }
}
