package dev.dynaloom.acceptance.faults;

import static dev.dynaloom.acceptance.faults.Faults.TRANSACTION;
import static dev.dynaloom.acceptance.faults.Faults.WRITE;
import static dev.dynaloom.acceptance.faults.Faults.failing;
import static dev.dynaloom.acceptance.faults.Faults.first;
import static dev.dynaloom.acceptance.faults.Faults.losingFirstAnswer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Requests;
import dev.dynaloom.testsupport.Interceptor;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionInProgressException;

/** What is sent again after a lost answer, a conflict or throttling, and what is not. */
class RetryTest extends NetworkFixture {
  private static final TicketKey TICKET = TicketKey.of(1);

  @Test
  void aWriterThatFindsItsOwnMarkHasSucceeded() {
    with(losingFirstAnswer(RetryTest::nobody)).ticket().create(ticket(1));
    Ticket withoutRead =
        with(losingFirstAnswer(RetryTest::nobody))
            .ticket()
            .update(TICKET, ticket -> ticket.addVotes(1));
    Ticket afterRead =
        with(losingFirstAnswer(RetryTest::nobody))
            .ticket()
            .update(TICKET, ticket -> ticket.addPriority(1));

    assertThat(withoutRead.votes()).isEqualTo(1);
    assertThat(afterRead).isEqualTo(new Ticket(1, 7, Ticket.Status.OPEN, 2, 1));
    assertThat(db.ticket().get(TICKET)).contains(afterRead);
  }

  @Test
  void anAddThatFindsAnothersMarkIsNotRepeated() {
    db.ticket().create(ticket(1));
    NetworkTable unlucky =
        with(losingFirstAnswer(() -> db.ticket().update(TICKET, ticket -> ticket.addVotes(10))));

    assertThatThrownBy(() -> unlucky.ticket().update(TICKET, ticket -> ticket.addVotes(1)))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(db.ticket().get(TICKET).orElseThrow().votes()).isEqualTo(11);
  }

  @Test
  void anUpdateAfterAReadThatFindsAnothersMarkIsNotPlannedAgain() {
    db.ticket().create(ticket(1));
    NetworkTable unlucky =
        with(losingFirstAnswer(() -> db.ticket().update(TICKET, ticket -> ticket.addVotes(10))));

    assertThatThrownBy(() -> unlucky.ticket().update(TICKET, ticket -> ticket.addPriority(1)))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(db.ticket().get(TICKET).orElseThrow().priority()).isEqualTo(2);
  }

  @Test
  void aPlainCreateThatIsResentBringsBackADeletedRow() {
    with(losingFirstAnswer(() -> db.ticket().delete(TICKET))).ticket().create(ticket(1));

    assertThat(sandbox.operations()).containsExactly("PutItem", "PutItem");
    assertThat(db.ticket().get(TICKET)).isPresent();
  }

  @Test
  void aResentCreateInATransactionWithATokenDoesNot() {
    with(losingFirstAnswer(() -> db.ticket().delete(TICKET)))
        .transaction("create-1", tx -> tx.ticket().create(ticket(1)));

    assertThat(db.ticket().get(TICKET)).isEmpty();
  }

  @Test
  void aTransactionIsResentUnchangedAndAppliedOnce() {
    db.ticket().create(ticket(1));

    with(losingFirstAnswer(RetryTest::nobody)).transaction(RetryTest::countVoteAndVisitor);

    List<TransactWriteItemsRequest> sent = sandbox.requests(TransactWriteItemsRequest.class);
    assertThat(db.place().get(PARK)).contains(new Place(1, 1));
    assertThat(sent).hasSize(2).containsOnly(sent.get(0));
  }

  @Test
  void aTransactionThatIsStillRunningIsAskedAfterWithItsToken() {
    db.ticket().create(ticket(1));
    Interceptor inProgress =
        failing(
            Faults.nth(2, TRANSACTION),
            request -> TransactionInProgressException.builder().statusCode(400).build());

    with(Faults.chain(inProgress, losingFirstAnswer(RetryTest::nobody)))
        .transaction(RetryTest::countVoteAndVisitor);

    assertThat(db.place().get(PARK)).contains(new Place(1, 1));
  }

  @Test
  void aResendThatIsThrottledKeepsItsToken() {
    db.ticket().create(ticket(1));

    with(Faults.chain(
            failing(Faults.nth(2, TRANSACTION), Faults::throttling),
            losingFirstAnswer(RetryTest::nobody)))
        .transaction(RetryTest::countVoteAndVisitor);

    assertThat(db.place().get(PARK)).contains(new Place(1, 1));
  }

  @Test
  void aTransactionThatIsPlannedAgainGetsANewToken() {
    overtakenBy(() -> db.club().update(CHESS, club -> club.title("Go")))
        .membership()
        .link(member(1));

    assertThat(sandbox.requests(TransactWriteItemsRequest.class))
        .extracting(TransactWriteItemsRequest::clientRequestToken)
        .hasSize(2)
        .doesNotContainNull()
        .doesNotHaveDuplicates();
  }

  @Test
  void aCallersTokenHoldsAcrossACrash() {
    db.ticket().create(ticket(1));
    NetworkTable doomed =
        with(
            Faults.chain(
                Faults.crashingAt(Faults.nth(2, request -> true)),
                losingFirstAnswer(RetryTest::nobody)));
    assertThatThrownBy(() -> doomed.transaction("vote-1", RetryTest::countVoteAndVisitor))
        .isInstanceOf(OutcomeUnknownException.class);

    db.transaction("vote-1", RetryTest::countVoteAndVisitor);

    assertThat(db.place().get(PARK)).contains(new Place(1, 1));
  }

  @Test
  void conflictsAndThrottledCancellationsAreRetried() {
    with(failing(first(WRITE), Faults::conflict))
        .place()
        .update(PARK, place -> place.addVisitors(1));
    with(failing(first(WRITE), Faults::conflict)).membership().link(member(1));
    with(failing(first(WRITE), Faults::throttling)).membership().link(member(2));

    assertThat(db.place().get(PARK)).contains(new Place(1, 1));
    assertThat(titles()).hasSize(2);
  }

  @Test
  void retriesEndAtTheirBound() {
    AtomicInteger conflicts = new AtomicInteger();
    NetworkTable starved =
        with(
            failing(WRITE.and(request -> conflicts.incrementAndGet() < 50), Faults::conflict),
            Faults.options(sandbox).withRetries(4, Duration.ZERO));

    assertThatThrownBy(() -> starved.membership().link(member(1)))
        .isInstanceOf(ContentionException.class)
        .hasMessageContaining("4 attempts");

    assertThat(conflicts).hasValue(4);
  }

  @Test
  void waitsAreRandomWithinABoundThatDoubles() {
    Requests requests =
        new Requests("any", TableOptions.defaults().withRetries(10, Duration.ofSeconds(1)));

    List<Duration> waits =
        Stream.generate(() -> ((Op.Wait) requests.backOff(3)).duration()).limit(100).toList();

    assertThat(Collections.min(waits)).isLessThan(Duration.ofSeconds(4));
    assertThat(Collections.max(waits)).isBetween(Duration.ofSeconds(4), Duration.ofSeconds(8));
  }

  @Test
  void aLostAnswerIsNeverReportedAsContention() {
    NetworkTable unlucky =
        with(
            Faults.chain(
                failing(WRITE.and(first(WRITE).negate()), request -> Faults.lostAnswer()),
                losingFirstAnswer(RetryTest::nobody)));

    assertThatThrownBy(() -> unlucky.membership().link(member(1)))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(titles()).hasSize(1);
  }

  @Test
  void twoUpdatesOfOneIndexKeysPartsLeaveItWhole() {
    db.ticket().create(ticket(1));

    overtakenBy(() -> db.ticket().update(TICKET, ticket -> ticket.priority(5)))
        .ticket()
        .update(TICKET, ticket -> ticket.status(Ticket.Status.CLOSED));

    assertThat(
            db.ticket()
                .byOwner(7)
                .status(Ticket.Status.CLOSED)
                .priority(KeyRange.atLeast(5))
                .list())
        .hasSize(1);
    assertSound();
  }

  /** No other writer comes in between. */
  private static void nobody() {}

  private static void countVoteAndVisitor(NetworkTransaction tx) {
    tx.ticket().update(TICKET, ticket -> ticket.addVotes(1));
    tx.place().update(PARK, place -> place.addVisitors(1));
  }
}
