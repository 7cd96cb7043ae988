package dev.dynaloom.runtime.internal.op;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
