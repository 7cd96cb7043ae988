package dev.dynaloom.acceptance.compound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.compound.Tracker.Counter;
import dev.dynaloom.acceptance.compound.Tracker.Lease;
import dev.dynaloom.acceptance.compound.Tracker.Mention;
import dev.dynaloom.acceptance.compound.Tracker.Page;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testsupport.Interceptor;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

class CompoundWritesTest extends TrackerFixture {
  @Test
  void sixteenThreadsGetTheNumbersOneToSixteen() throws Exception {
    // All find the counter absent before any creates it, and two attempts are all that they have.
    CyclicBarrier allCreating = new CyclicBarrier(16);
    TrackerTable racing =
        TrackerTable.on(
            sandbox.client(
                Faults.before(PutItemRequest.class::isInstance, () -> await(allCreating))),
            options(MONDAY).withRetries(2, Duration.ZERO));
    ExecutorService threads = Executors.newFixedThreadPool(16);
    List<Long> numbers = new ArrayList<>();
    try {
      for (Future<Long> number :
          threads.invokeAll(Collections.<Callable<Long>>nCopies(16, () -> next(racing)))) {
        numbers.add(number.get());
      }
    } finally {
      threads.shutdownNow();
    }

    assertThat(numbers)
        .containsExactlyInAnyOrderElementsOf(LongStream.rangeClosed(1, 16).boxed().toList());
    assertThat(sandbox.operations()).doesNotContain("GetItem");
  }

  @Test
  void anExistingValueTakesTheOneRequestOfAnUpdate() {
    assertThat(next(db)).isEqualTo(1);
    assertThat(sandbox.operations()).containsExactly("UpdateItem", "PutItem");
    sandbox.forgetRequests();

    assertThat(db.counter().upsert(new Counter("web", 100), c -> c.addLast(1)).last()).isEqualTo(2);
    assertThat(sandbox.operations()).containsExactly("UpdateItem");
  }

  @Test
  void anUpsertWithoutChangesGetsOrCreates() {
    Page created = db.page().upsert(page(1, "a"), none -> {});

    assertThat(at(FRIDAY).page().upsert(page(1, "b"), none -> {})).isEqualTo(created);
    assertThat(db.page().history(HOME).list()).hasSize(1);
  }

  @Test
  void anUpsertCarriesOnAHistoryAndStartsAfreshFromAnExpiredValue() {
    db.page().create(page(1, "a"));
    db.page().delete(HOME);
    db.lease().create(new Lease("job", "ann", TUESDAY, null));
    Instant later = Instant.parse("2031-01-01T00:00:00Z");

    assertThat(db.page().upsert(page(1, "a"), p -> p.text("b")).version()).isEqualTo(3);
    assertThat(
            at(FRIDAY).lease().upsert(new Lease("job", "bob", FRIDAY, null), l -> l.until(later)))
        .isEqualTo(new Lease("job", "bob", later, FRIDAY));
  }

  @Test
  void anUpsertOfALinkCountsAndCopiesOnce() {
    db.page().putAll(List.of(page(1, "a"), page(2, "b")));
    db.mention().upsert(mention(1, 2), m -> m.addTimes(1));
    at(TUESDAY).transaction(tx -> tx.mention().upsert(mention(1, 2), m -> m.addTimes(1)));

    assertThat(db.mention().to(PageKey.of(2)).list())
        .containsExactly(new Mention(1, 2, 2, "b", MONDAY, TUESDAY));
    assertThat(db.page().edgeCounts(HOME).total()).isEqualTo(1);
    assertThatThrownBy(() -> db.mention().upsert(mention(1, 3), m -> m.addTimes(1)))
        .isInstanceOf(NotFoundException.class);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void upsertsInATransactionApplyInOrder() {
    db.transaction(
        tx -> {
          tx.counter().upsert(new Counter("web", 10), c -> c.addLast(1));
          tx.counter().upsert(new Counter("web", 20), c -> c.addLast(1));
        });
    assertThat(db.counter().get(WEB)).contains(new Counter("web", 12));

    db.transaction(
        tx -> {
          tx.counter().delete(WEB);
          tx.counter().upsert(new Counter("web", 30), c -> c.addLast(1));
        });
    assertThat(db.counter().get(WEB)).contains(new Counter("web", 31));
  }

  @Test
  void aLostAnswerToAnUpsertsCreateIsNeverAppliedAgain() {
    assertThat(next(losingTheAnswerToAPut(() -> {}))).isEqualTo(1);
    db.counter().delete(WEB);

    TrackerTable unlucky = losingTheAnswerToAPut(() -> rival.counter().delete(WEB));
    assertThatThrownBy(() -> next(unlucky)).isInstanceOf(OutcomeUnknownException.class);
    assertThat(db.counter().get(WEB)).isEmpty();
  }

  @Test
  void putIfJudgesTheStoredValueOrItsAbsence() {
    db.counter().putIf(new Counter("web", 5), c -> c.exists().negate().or(c.last().below(5L)));
    assertThat(sandbox.operations()).containsExactly("UpdateItem");

    assertThatThrownBy(() -> db.counter().putIf(new Counter("web", 4), c -> c.last().below(4L)))
        .isInstanceOf(ConditionFailedException.class);
    assertThatThrownBy(
            () -> db.transaction(tx -> tx.counter().putIf(new Counter("api", 4), c -> c.exists())))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(db.counter().getAll(List.of(WEB, CounterKey.of("api"))).values())
        .containsExactly(new Counter("web", 5));
  }

  @Test
  void putIfSeesAnExpiredValueAsAbsent() {
    db.lease().create(new Lease("job", "ann", TUESDAY, null));
    Lease renewed = new Lease("job", "ann", FRIDAY.plusSeconds(60), null);

    assertThatThrownBy(() -> at(FRIDAY).lease().putIf(renewed, c -> c.holder().eq("ann")))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(at(FRIDAY).lease().putIf(renewed, c -> c.exists().negate()).renewedAt())
        .isEqualTo(FRIDAY);
  }

  @Test
  void putIfOfVersionZeroDoesNotJudgeByAGuess() {
    db.page().create(page(1, "a"));

    assertThatThrownBy(() -> db.page().putIf(page(1, "b"), c -> c.text().eq("a")))
        .isInstanceOf(VersionConflictException.class);
  }

  @Test
  void getAndDeleteOfOneRowIsOneRequest() {
    rival.counter().create(new Counter("web", 7));

    assertThat(db.counter().getAndDelete(WEB)).contains(new Counter("web", 7));
    assertThat(db.counter().getAndDelete(WEB)).isEmpty();
    assertThat(sandbox.operations()).containsExactly("DeleteItem", "DeleteItem");
  }

  @Test
  void getAndDeleteGivesNoExpiredValue() {
    db.lease().create(new Lease("job", "ann", TUESDAY, null));

    assertThat(at(FRIDAY).lease().getAndDelete(LeaseKey.of("job"))).isEmpty();
    assertThat(sandbox.keys()).isEmpty();
  }

  @Test
  void getAndDeleteGivesWhatARivalWroteAfterItsRead() {
    db.page().create(page(1, "a"));
    TrackerTable overtaken =
        with(
            Faults.before(
                Faults.first(Faults.WRITE), () -> rival.page().update(HOME, p -> p.text("b"))));

    assertThat(overtaken.page().getAndDelete(HOME).map(Page::text)).contains("b");
  }

  @Test
  void getAndDeleteSaysSoWhenTheValueIsLostWithTheAnswer() {
    rival.counter().create(new Counter("web", 7));

    assertThatThrownBy(() -> with(Faults.losingFirstAnswer(() -> {})).counter().getAndDelete(WEB))
        .isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void getAndDeleteTellsWhetherAnUnreadableValueIsGone() {
    db.page().create(page(1, "a"));
    edit(HOME, "REMOVE updatedAt");
    db.issue().create(issue(1, "a"));
    edit(FIRST, "REMOVE title");

    assertThatThrownBy(() -> db.page().getAndDelete(HOME))
        .isInstanceOfSatisfying(
            UnreadableItemException.class, e -> assertThat(e.wasWritten()).isFalse());
    assertThatThrownBy(() -> db.issue().getAndDelete(FIRST))
        .isInstanceOfSatisfying(
            UnreadableItemException.class, e -> assertThat(e.wasWritten()).isTrue());
  }

  @Test
  void aTransactionGivesTheDeletedValueOnceItHasBeenApplied() {
    db.counter().create(new Counter("web", 7));
    List<Supplier<Optional<Counter>>> taken = new ArrayList<>();
    Consumer<TrackerTransaction> actions =
        tx -> {
          Supplier<Optional<Counter>> value = tx.counter().getAndDelete(WEB);
          assertThatThrownBy(value::get).isInstanceOf(IllegalStateException.class);
          taken.add(value);
          tx.issue().put(issue(1, "a"));
        };

    db.transaction("once", actions);
    db.transaction("once", actions);
    db.transaction(actions);

    assertThat(taken.get(0).get()).contains(new Counter("web", 7));
    assertThatThrownBy(taken.get(1)::get).hasMessageContaining("token had been used");
    assertThat(taken.get(2).get()).isEmpty();
  }

  private TrackerTable losingTheAnswerToAPut(Runnable meanwhile) {
    Interceptor losing = Faults.losingFirstAnswer(meanwhile);
    return with(
        (request, engine) ->
            request instanceof PutItemRequest
                ? losing.intercept(request, engine)
                : engine.apply(request));
  }

  private static void await(CyclicBarrier barrier) {
    try {
      barrier.await(30, TimeUnit.SECONDS);
    } catch (InterruptedException | BrokenBarrierException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void aConditionalTakeWhoseRequestIsLostDoesNotClaimWhatARivalTook() {
    rival.counter().create(new Counter("web", 1));
    TrackerTable unlucky =
        with(
            (request, engine) -> {
              if (Faults.WRITE.test(request) && rival.counter().getAndDelete(WEB).isPresent()) {
                throw Faults.lostAnswer();
              }
              return engine.apply(request);
            });

    assertThatThrownBy(
            () ->
                unlucky.transaction(
                    tx -> {
                      tx.counter().check(WEB, c -> c.last().eq(1L));
                      tx.counter().getAndDelete(WEB);
                    }))
        .isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aTakeWithATokenGivesItsValueAlthoughEveryAnswerIsLost() {
    rival.counter().create(new Counter("web", 1));
    AtomicBoolean isFirst = new AtomicBoolean(true);
    List<Supplier<Optional<Counter>>> taken = new ArrayList<>();

    with((request, engine) -> {
          if (!Faults.WRITE.test(request)) {
            return engine.apply(request);
          }
          if (isFirst.getAndSet(false)) {
            var unused = engine.apply(request);
          }
          throw Faults.lostAnswer();
        })
        .transaction("take", tx -> taken.add(tx.counter().getAndDelete(WEB)));

    assertThat(taken.get(0).get()).contains(new Counter("web", 1));
  }
}
