package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TooLargeException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

class TransactionTest extends DeskTest {

  @Test
  void nodesAndTheirLinksCanBeCreatedTogether() {
    List<String> operations =
        sandbox.operationsOf(
            () ->
                db.transaction(
                    tx -> {
                      tx.membership().link(new Membership(1, "tax", "lead", null));
                      tx.agent().create(agent(1));
                      tx.agent().update(ANN, a -> a.addPoints(2));
                      tx.team().create(team("tax"));
                    }));

    assertThat(operations).containsExactly("TransactWriteItems");
    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(2);
    assertThat(db.membership().from(ANN).list())
        .containsExactly(new Membership(1, "tax", "lead", "Team tax"));
    assertClean();
  }

  @Test
  void aConditionSeesAValueFromBeforeItsTypeHadAVersion() {
    ArticleKey key = ArticleKey.of("a");
    db.article().create(new Article("a", "news", "Old", 0));
    plant(key, "version", AttributeValue.fromN("0"));

    db.transaction(
        tx -> {
          tx.article().put(new Article("a", "news", "New", 0));
          tx.article().check(key, c -> c.title().eq("Old"));
        });

    assertThat(db.article().get(key)).contains(new Article("a", "news", "New", 1));
  }

  @Test
  void anUpdateACheckAndTwoLinksOfOneNodeAreOneAction() {
    db.agent().create(agent(1));
    db.ticket().putAll(List.of(ticket(1, Status.OPEN), ticket(2, Status.OPEN)));

    List<String> operations =
        sandbox.operationsOf(
            () ->
                db.transaction(
                    tx -> {
                      tx.agent().check(ANN, c -> c.points().eq(0));
                      tx.agent().update(ANN, a -> a.addPoints(1));
                      tx.watch().link(new Watch(1, 1));
                      tx.watch().link(new Watch(1, 2));
                    }));

    assertThat(operations).containsExactly("TransactWriteItems");
    assertThat(db.agent().edgeCounts(ANN).from(Watch.class)).isEqualTo(2);
    assertClean();
  }

  @Test
  void aNodeCanGoWithItsLastEdge() {
    db.transaction(
        tx -> {
          tx.agent().create(agent(1));
          tx.ticket().create(ticket(1, Status.OPEN));
          tx.watch().link(new Watch(1, 1));
        });

    db.transaction(
        tx -> {
          tx.ticket().delete(TicketKey.of(1));
          tx.watch().unlink(WatchKey.of(1, 1));
        });

    assertThat(sandbox.keys()).containsExactly("Agent#1 / Agent#1");
    assertClean();
  }

  @Test
  void oneFailedCheckLeavesEverythingUndone() {
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.ticket().create(ticket(1, Status.OPEN));
                      tx.agent().check(ANN, c -> c.exists());
                    }))
        .isInstanceOfSatisfying(
            ConditionFailedException.class, e -> assertThat(e.key()).isEqualTo(ANN));
    assertThatThrownBy(() -> db.transaction(tx -> tx.agent().check(ANN, c -> c.exists())))
        .isInstanceOf(ConditionFailedException.class);
    db.transaction(tx -> tx.agent().check(ANN, c -> c.exists().negate()));

    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void tooManyActionsOrBytesAreRefusedBeforeSending() {
    sandbox.forgetRequests();

    assertThatThrownBy(
            () ->
                db.transaction(
                    tx ->
                        LongStream.range(0, 51)
                            .forEach(id -> tx.agent().create(agent(id, "a" + id)))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("102 actions", "allows 100", "102 for Agent");
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx ->
                        LongStream.range(0, 12)
                            .forEach(
                                id ->
                                    tx.ticket()
                                        .create(
                                            new Ticket(
                                                id,
                                                "c",
                                                "q",
                                                Status.OPEN,
                                                NOW,
                                                "x".repeat(380_000))))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("4 MB", "for Ticket");
    assertThat(sandbox.requests()).isEmpty();
  }

  @Test
  void whatUpdatesAppendCountsTowardsTheBytes() {
    List<String> notes = List.of("x".repeat(380_000));
    sandbox.forgetRequests();

    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      for (long id = 0; id < 12; id++) {
                        tx.agent().update(AgentKey.of(id), a -> a.appendToNotes(notes));
                      }
                    }))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("4 MB", "for Agent");
    assertThat(sandbox.requests()).isEmpty();
  }

  @Test
  void dynamoDbsOwnRefusalOfTheBytesIsTheSameException() {
    RuntimeException refusal =
        DynamoDbException.builder()
            .statusCode(400)
            .awsErrorDetails(
                AwsErrorDetails.builder()
                    .errorCode("ValidationException")
                    .errorMessage("Transaction payload size cannot exceed 4MB")
                    .build())
            .build();
    DeskTable refusing =
        DeskTable.on(
            sandbox.client(Faults.failing(Faults.TRANSACTION, request -> refusal)), options());

    assertThatThrownBy(() -> refusing.agent().create(agent(1, "a")))
        .isInstanceOf(TooLargeException.class)
        .hasCause(refusal);
  }

  @Test
  void aRepeatMayListTheValuesOfAConditionInAnotherOrder() {
    db.agent().create(agent(1));
    // The order of a Set.of differs from one JVM to the next.
    for (List<Integer> points : List.of(List.of(0, 5), List.of(5, 0))) {
      db.transaction(
          "payment 7",
          tx -> tx.agent().update(ANN, a -> a.addPoints(5), c -> c.points().in(points)));
    }

    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(5);
  }

  @Test
  void aTokenMakesARepeatDoNothingForADay() {
    db.agent().create(agent(1));
    Consumer<DeskTransaction> pay =
        tx -> {
          tx.agent().update(ANN, a -> a.addPoints(5));
          tx.ticket().create(ticket(1, Status.OPEN));
        };

    db.transaction("payment 7", pay);
    db.transaction("payment 7", pay);

    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(5);
    assertThatThrownBy(
            () -> db.transaction("payment 7", tx -> tx.agent().update(ANN, a -> a.addPoints(6))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("other actions");
    assertThatThrownBy(() -> at(NOW.plus(Duration.ofHours(24))).transaction("payment 7", pay))
        .isInstanceOf(AlreadyExistsException.class);
  }

  @Test
  void aTransactionTakesNoActionsAfterItsLambda() {
    AtomicReference<DeskTransaction> leaked = new AtomicReference<>();
    db.transaction(leaked::set);

    assertThatThrownBy(() -> leaked.get().agent().create(agent(1)))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aSnapshotReadsSeveralTypesInOneRequest() {
    db.agent().create(agent(1));
    db.team().create(team("tax"));
    sandbox.forgetRequests();

    Snapshot snapshot = db.snapshot(List.of(ANN, BOB, TeamKey.of("tax")));

    assertThat(snapshot.get(ANN)).contains(agent(1));
    assertThat(snapshot.get(BOB)).isEmpty();
    assertThat(snapshot.get(TeamKey.of("tax"))).contains(team("tax"));
    assertThat(sandbox.operations()).containsExactly("TransactGetItems");
  }
}
