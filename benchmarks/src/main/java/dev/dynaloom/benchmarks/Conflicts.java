package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Follow;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Requests;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/**
 * How many links to one node fail, when each transaction holds the node for 10 ms and cancels those
 * that come meanwhile. Time is simulated, since a stalled machine would bunch the links: each
 * attempt is a real call, and the next is put off by the wait that the runtime would take.
 */
final class Conflicts {
  private static final long HOLD = TimeUnit.MILLISECONDS.toNanos(10);
  private static final List<Integer> RATES = List.of(25, 50, 75, 100);
  private static final int SECONDS = 60;
  private static final Requests RUNTIME = new Requests("shop", TableOptions.defaults());

  /** A way of retrying, with the nanoseconds that it waits after so many earlier failures. */
  private record Retries(String label, int attempts, IntToLongFunction pause) {}

  private record Attempt(long at, long arrival, int failures) {}

  private Conflicts() {}

  static void run() {
    int attempts = TableOptions.defaults().maxAttempts();
    Scoreboard.heading(
        "Links that fail, and the 90th percentile of the others' waits, by links a second",
        row("Retries", String::valueOf));
    for (Retries retries :
        List.of(
            new Retries("The default: 10 attempts, 20 ms", attempts, Conflicts::pause),
            new Retries(
                "Waiting at least half the bound",
                attempts,
                failures -> (bound(failures) + pause(failures)) / 2),
            new Retries(
                "The longest bound from the start", attempts, failures -> pause(Integer.MAX_VALUE)),
            new Retries("`withRetries` with 20 attempts", 20, Conflicts::pause))) {
      Scoreboard.row(row(retries.label(), rate -> measure(retries, rate)));
    }
  }

  private static String measure(Retries retries, int rate) {
    HeldNode node = new HeldNode();
    ShopTable db = ShopTable.on(node, TableOptions.defaults().withRetries(1, Duration.ZERO));
    PriorityQueue<Attempt> due = new PriorityQueue<>(Comparator.comparingLong(Attempt::at));
    int links = rate * SECONDS;
    new Random(rate)
        .longs(links, 0, TimeUnit.SECONDS.toNanos(SECONDS))
        .forEach(arrival -> due.add(new Attempt(arrival, arrival, 0)));
    List<Long> waits = new ArrayList<>();
    while (!due.isEmpty()) {
      Attempt attempt = due.remove();
      node.now = attempt.at();
      try {
        db.follow().link(new Follow(attempt.arrival(), -1, false));
        waits.add(attempt.at() - attempt.arrival());
      } catch (ContentionException e) {
        int failures = attempt.failures();
        if (failures + 1 < retries.attempts()) {
          due.add(
              new Attempt(
                  attempt.at() + retries.pause().applyAsLong(failures),
                  attempt.arrival(),
                  failures + 1));
        }
      }
    }
    Collections.sort(waits);
    return String.format(
        Locale.ROOT,
        "%.1f%%, %d ms",
        100.0 * (links - waits.size()) / links,
        TimeUnit.NANOSECONDS.toMillis(waits.get(waits.size() * 9 / 10)));
  }

  private static long pause(int failures) {
    return RUNTIME.backOff(failures) instanceof Op.Wait wait ? wait.duration().toNanos() : 0;
  }

  private static long bound(int failures) {
    return TableOptions.defaults().firstBackoff().toNanos() << Math.min(failures, 6);
  }

  private static String[] row(String first, Function<Integer, String> ofRate) {
    return Stream.concat(Stream.of(first), RATES.stream().map(ofRate)).toArray(String[]::new);
  }

  private static final class HeldNode implements DynamoDbClient {
    private final RuntimeException conflict =
        TransactionCanceledException.builder()
            .statusCode(400)
            .cancellationReasons(CancellationReason.builder().code("TransactionConflict").build())
            .build();

    long now;
    private long freeAt;

    @Override
    public TransactWriteItemsResponse transactWriteItems(TransactWriteItemsRequest request) {
      if (now < freeAt) {
        throw conflict;
      }
      freeAt = now + HOLD;
      return TransactWriteItemsResponse.builder().build();
    }

    @Override
    public String serviceName() {
      return "held";
    }

    @Override
    public void close() {}
  }
}
