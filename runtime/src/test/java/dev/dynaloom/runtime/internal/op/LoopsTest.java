package dev.dynaloom.runtime.internal.op;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class LoopsTest {
  private static final int LONG_RUN = 200_000;

  private final BlockingLoop blocking = new BlockingLoop(new Unused());
  private final AsyncLoop async = new AsyncLoop(new UnusedAsync());

  @Test
  void aLongOperationNeedsNoStack() {
    assertThat(blocking.run(countDown(LONG_RUN))).isEqualTo(LONG_RUN);
    assertThat(async.run(countDown(LONG_RUN)).join()).isEqualTo(LONG_RUN);
  }

  @Test
  void aFanOutKeepsItsOrderAndItsBound() {
    AtomicInteger running = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    List<Integer> inputs = IntStream.range(0, 40).boxed().toList();
    Op<List<Integer>> all =
        Op.<Integer, Integer>each(
            inputs,
            3,
            input -> {
              most.accumulateAndGet(running.incrementAndGet(), Math::max);
              return Op.pause(Duration.ofMillis(input % 3))
                  .map(
                      waited -> {
                        running.decrementAndGet();
                        return input;
                      });
            });

    assertThat(blocking.run(all)).isEqualTo(inputs);
    assertThat(async.run(all).join()).isEqualTo(inputs);
    assertThat(most.get()).isBetween(2, 3);
  }

  @Test
  void aFailureStopsAFanOutAndReachesTheCallerUnwrapped() {
    RuntimeException failure = new IllegalStateException("refused");
    AtomicInteger started = new AtomicInteger();
    Op<Object> failing =
        new Op.Call<>(
            (client, deadline) -> {
              throw failure;
            },
            (client, deadline) ->
                CompletableFuture.failedFuture(failure).thenApply(value -> value));
    Op<Object> all =
        Op.<Integer, Object>each(
                List.of(1, 2, 3),
                1,
                input -> {
                  started.incrementAndGet();
                  return failing;
                })
            .then(results -> Op.done(results), Op::done);

    assertThat(blocking.run(all)).isSameAs(failure);
    assertThat(async.run(all).join()).isSameAs(failure);
    assertThat(started).hasValue(2);
  }

  @Test
  void cancellingStopsBeforeTheNextRequest() {
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    AtomicInteger sent = new AtomicInteger();
    Op<Integer> request =
        new Op.Call<>(
            (client, deadline) -> 0,
            (client, deadline) -> {
              sent.incrementAndGet();
              return answer;
            });

    async.runVoid(request.then(first -> request)).cancel(true);
    answer.complete(1);

    assertThat(sent).hasValue(1);
  }

  @Test
  void aFanOutEndsOnAnExecutorThatRefusesNeverRunsOrRunsAtOnce() {
    List<Runnable> queued = new ArrayList<>();
    AtomicInteger runs = new AtomicInteger();
    Op<List<Integer>> all =
        Op.<Integer, Integer>each(
            List.of(1, 2, 3),
            3,
            input -> {
              runs.incrementAndGet();
              return Op.done(input);
            });

    for (Executor executor : List.<Executor>of(LoopsTest::refuse, queued::add, Runnable::run)) {
      assertThat(blocking.timed(TableOptions.defaults().withExecutor(executor)).run(all))
          .containsExactly(1, 2, 3);
    }
    queued.forEach(Runnable::run);

    assertThat(queued).hasSize(2);
    assertThat(runs).hasValue(9);
  }

  @Test
  void aCallerOnItsExecutorsOnlyThreadDoesNotWaitForItself() throws Exception {
    ExecutorService one = Executors.newSingleThreadExecutor();
    Op<List<Integer>> all = Op.<Integer, Integer>each(List.of(1, 2, 3), 3, Op::done);
    try {
      BlockingLoop loop = blocking.untimed(TableOptions.defaults().withExecutor(one));
      assertThat(one.submit(() -> loop.run(all)).get(30, TimeUnit.SECONDS))
          .containsExactly(1, 2, 3);
    } finally {
      one.shutdownNow();
    }
  }

  @Test
  void anAsynchronousCallDoesNotNeedTheThreadThatWaitsForIt() throws Exception {
    ExecutorService one = Executors.newSingleThreadExecutor();
    Op<String> work = Op.pause(Duration.ofMillis(1)).then(waited -> Op.blocking(() -> "done"));
    try {
      AsyncLoop loop = async.timed(TableOptions.defaults().withExecutor(one));
      assertThat(one.submit(() -> loop.run(work).get(30, TimeUnit.SECONDS)).get())
          .isEqualTo("done");
    } finally {
      one.shutdownNow();
    }
  }

  @Test
  void theCallersContextReachesEveryStepOnEitherLoop() {
    ThreadLocal<String> local = ThreadLocal.withInitial(() -> "none");
    TableOptions options =
        TableOptions.defaults()
            .withCallerContext(
                () -> {
                  String callers = local.get();
                  return task ->
                      () -> {
                        String before = local.get();
                        local.set(callers);
                        task.run();
                        local.set(before);
                      };
                });
    Op<String> answeredElsewhere =
        new Op.Call<>(
            (client, deadline) -> "",
            (client, deadline) ->
                CompletableFuture.supplyAsync(
                    () -> "", CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS)));
    Op<List<String>> seen =
        Op.<Integer, String>each(
            List.of(1, 2, 3),
            3,
            input ->
                answeredElsewhere
                    .map(answer -> local.get())
                    .then(
                        first ->
                            Op.pause(Duration.ofMillis(20))
                                .then(waited -> Op.blocking(() -> first + local.get()))));
    local.set("a");

    assertThat(blocking.timed(options).run(seen)).containsExactly("aa", "aa", "aa");
    assertThat(async.timed(options).run(seen).join()).containsExactly("aa", "aa", "aa");
    assertThat(async.run(seen).join()).doesNotContain("aa");
  }

  @Test
  void aContextThatCannotBeCapturedFailsTheFuture() {
    TableOptions options =
        TableOptions.defaults()
            .withCallerContext(
                () -> {
                  throw new IllegalStateException();
                });

    assertThat(async.timed(options).run(Op.NOTHING)).isCompletedExceptionally();
  }

  private static void refuse(Runnable task) {
    throw new RejectedExecutionException();
  }

  private static Op<Integer> countDown(int left) {
    Op<Integer> one =
        new Op.Call<>(
            (client, deadline) -> 1, (client, deadline) -> CompletableFuture.completedFuture(1));
    return left == 0 ? Op.done(0) : one.then(step -> countDown(left - 1).map(rest -> rest + step));
  }

  private static final class Unused implements DynamoDbClient {
    @Override
    public String serviceName() {
      return "unused";
    }

    @Override
    public void close() {}
  }

  private static final class UnusedAsync implements DynamoDbAsyncClient {
    @Override
    public String serviceName() {
      return "unused";
    }

    @Override
    public void close() {}
  }
}
