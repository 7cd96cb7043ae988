package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.PersonKey;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.internal.key.Times;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Wall time of calls that send 16 requests, when each request takes 10 ms. */
final class FanOut {
  private static final int WIDTH = 16;
  private static final Duration LATENCY = Duration.ofMillis(10);
  private static final int WARM_UP_ROUNDS = 3000;
  private static final int ROUNDS = 100;

  private final AtomicInteger requests = new AtomicInteger();
  private volatile Duration latency = Duration.ZERO;

  void run() {
    byte[] follows =
        HttpStub.page(IntStream.rangeClosed(1, WIDTH).mapToObj(FanOut::follow).toList(), null);
    byte[] oneFollow = HttpStub.page(List.of(follow(WIDTH + 1)), null);
    byte[] job = HttpStub.page(List.of(job()), null);
    ShopTable db =
        ShopTable.on(
            HttpStub.client(
                request -> {
                  requests.incrementAndGet();
                  LockSupport.parkNanos(latency.toNanos());
                  String body = new String(request, StandardCharsets.UTF_8);
                  return body.contains("\"Person#0\"")
                      ? follows
                      : body.contains("\"Person#") ? oneFollow : job;
                }));
    Samples one = new Samples();
    Samples sharded = new Samples();
    Samples hop = new Samples();
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      latency = round < 0 ? Duration.ZERO : LATENCY;
      long single = time(1, () -> db.follow().from(PersonKey.of(1)).list());
      long shards = time(WIDTH, () -> db.job().due().list());
      long firstHop =
          time(1, () -> db.traverse(PersonKey.of(0)).follow(db.follow().forward()).keys());
      long bothHops =
          time(
              1 + WIDTH,
              () ->
                  db.traverse(PersonKey.of(0))
                      .follow(db.follow().forward())
                      .follow(db.follow().forward())
                      .keys());
      if (round >= 0) {
        one.add((double) single);
        sharded.add((double) shards);
        hop.add((double) (bothHops - firstHop));
      }
    }
    Scoreboard.ratios("Fan-out, at 10 ms a request");
    Scoreboard.atMost(
        "A 16-shard query over one request",
        sharded.over(one),
        2,
        Scoreboard.durations(sharded, one));
    Scoreboard.atMost(
        "A hop from 16 nodes over one request", hop.over(one), 2, Scoreboard.durations(hop, one));
  }

  private long time(int expectedRequests, Runnable call) {
    requests.set(0);
    long start = System.nanoTime();
    call.run();
    long nanos = System.nanoTime() - start;
    if (requests.get() != expectedRequests) {
      throw new IllegalStateException(
          "Expected " + expectedRequests + " requests, and saw " + requests.get());
    }
    return nanos;
  }

  private static Map<String, AttributeValue> follow(int followed) {
    return Map.of(
        "PK",
        AttributeValue.fromS("Person#0"),
        "SK",
        AttributeValue.fromS("Pred#Follows#Person#" + followed),
        "_type",
        AttributeValue.fromS("Follow"),
        "follower",
        AttributeValue.fromN("0"),
        "followed",
        AttributeValue.fromN(Integer.toString(followed)),
        "muted",
        AttributeValue.fromBool(false));
  }

  private static Map<String, AttributeValue> job() {
    String dueAt = Times.format(Instant.EPOCH);
    return Map.of(
        "PK",
        AttributeValue.fromS("Job#1"),
        "SK",
        AttributeValue.fromS("Job#1"),
        "_type",
        AttributeValue.fromS("Job"),
        "GSI1PK",
        AttributeValue.fromS("Job#due#0"),
        "GSI1SK",
        AttributeValue.fromS("Job#" + dueAt + "#1"),
        "id",
        AttributeValue.fromN("1"),
        "dueAt",
        AttributeValue.fromS(dueAt));
  }
}
