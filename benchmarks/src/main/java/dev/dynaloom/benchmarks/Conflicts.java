package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Follow;
import dev.dynaloom.benchmarks.model.ShopAsyncTable;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/**
 * How many links to one node fail, when each transaction holds the node for 10 ms and cancels those
 * that come meanwhile. Links arrive at random, at the same moments for every way of retrying.
 */
final class Conflicts {
  private static final long HOLD = TimeUnit.MILLISECONDS.toNanos(10);
  private static final List<Integer> RATES = List.of(25, 50, 75, 100, 150);
  private static final int SECONDS = 20;
  private static final TableOptions DEFAULTS = TableOptions.defaults();
  private static final TableOptions ONCE = DEFAULTS.withRetries(1, Duration.ZERO);

  /**
   * A way of retrying.
   *
   * @param waits for one that the options cannot give: the milliseconds after each failed attempt
   */
  private record Retries(String label, TableOptions options, @Nullable IntToLongFunction waits) {}

  private static final List<Retries> WAYS =
      List.of(
          new Retries("The default: 10 attempts, 20 ms", DEFAULTS, null),
          new Retries(
              "The same, waiting at least half the bound",
              ONCE,
              failed -> between(bound(failed) / 2, bound(failed))),
          new Retries(
              "The same, with the longest bound from the start",
              ONCE,
              failed -> between(0, bound(6))),
          new Retries(
              "`withRetries(20, 20 ms)`", DEFAULTS.withRetries(20, Duration.ofMillis(20)), null));

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  private Conflicts() {}

  static void run() {
    Conflicts conflicts = new Conflicts();
    try {
      conflicts.measure(WAYS.get(0), 3);
      Scoreboard.heading(
          "Links that fail, and the 90th percentile of the others' time, by links a second",
          Stream.concat(Stream.of("Retries"), RATES.stream().map(String::valueOf))
              .toArray(String[]::new));
      for (Retries way : WAYS) {
        Scoreboard.row(
            Stream.concat(Stream.of(way.label()), conflicts.measure(way, SECONDS).stream())
                .toArray(String[]::new));
      }
    } finally {
      conflicts.timer.shutdown();
    }
  }

  /** The rates run side by side, each at a node of its own. */
  private List<String> measure(Retries way, int seconds) {
    return RATES.stream().map(rate -> offer(way, rate, seconds)).toList().stream()
        .map(Conflicts::summary)
        .toList();
  }

  /** Gives each link's milliseconds, or -1 for one that failed. */
  private List<CompletableFuture<Long>> offer(Retries way, int rate, int seconds) {
    ShopAsyncTable db = ShopAsyncTable.on(new HeldNode(), way.options());
    return new Random(rate)
        .longs((long) rate * seconds, 0, TimeUnit.SECONDS.toMicros(seconds))
        .mapToObj(
            arrival ->
                after(arrival)
                    .thenCompose(
                        arrived -> {
                          long start = System.nanoTime();
                          return link(db, way, new Follow(arrival, -1, false), 0)
                              .thenApply(
                                  linked -> linked ? (System.nanoTime() - start) / 1_000_000 : -1);
                        }))
        .toList();
  }

  private CompletableFuture<Boolean> link(
      ShopAsyncTable db, Retries way, Follow follow, int failed) {
    IntToLongFunction waits = way.waits();
    return db.follow()
        .link(follow)
        .thenApply(linked -> true)
        .exceptionallyCompose(
            failure -> {
              if (!(failure.getCause() instanceof ContentionException)) {
                return CompletableFuture.failedFuture(failure);
              }
              return waits == null || failed + 1 == DEFAULTS.maxAttempts()
                  ? CompletableFuture.completedFuture(false)
                  : after(1000 * waits.applyAsLong(failed))
                      .thenCompose(waited -> link(db, way, follow, failed + 1));
            });
  }

  private CompletableFuture<Boolean> after(long micros) {
    return CompletableFuture.supplyAsync(
        () -> true, CompletableFuture.delayedExecutor(micros, TimeUnit.MICROSECONDS, timer));
  }

  private static String summary(List<CompletableFuture<Long>> links) {
    long[] times =
        links.stream()
            .mapToLong(CompletableFuture::join)
            .filter(time -> time >= 0)
            .sorted()
            .toArray();
    return String.format(
        Locale.ROOT,
        "%.1f%%, %d ms",
        100.0 * (links.size() - times.length) / links.size(),
        times[times.length * 9 / 10]);
  }

  private static long bound(int failed) {
    return DEFAULTS.firstBackoff().toMillis() << Math.min(failed, 6);
  }

  private static long between(long least, long most) {
    return ThreadLocalRandom.current().nextLong(least, most + 1);
  }

  /** Answers at once, so a link's time is that of its waits. */
  private static final class HeldNode implements DynamoDbAsyncClient {
    private static final RuntimeException CONFLICT =
        TransactionCanceledException.builder()
            .statusCode(400)
            .cancellationReasons(CancellationReason.builder().code("TransactionConflict").build())
            .build();

    private long freeAt = System.nanoTime();

    @Override
    public synchronized CompletableFuture<TransactWriteItemsResponse> transactWriteItems(
        TransactWriteItemsRequest request) {
      long now = System.nanoTime();
      if (now - freeAt < 0) {
        return CompletableFuture.failedFuture(CONFLICT);
      }
      freeAt = now + HOLD;
      return CompletableFuture.completedFuture(TransactWriteItemsResponse.builder().build());
    }

    @Override
    public String serviceName() {
      return "held";
    }

    @Override
    public void close() {}
  }
}
