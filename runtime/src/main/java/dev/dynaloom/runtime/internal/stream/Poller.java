package dev.dynaloom.runtime.internal.stream;

import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.LimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** Finds the table's stream and checkpoint, and reads on from there. */
final class Poller implements ChangePoller {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.-]{1,255}");

  /**
   * Each poll lists the shards, which DynamoDB allows ten times a second. Two may read a stream.
   */
  private static final Duration SHORTEST_ROUND = Duration.ofMillis(200);

  private final Session session;
  private final BlockingLoop loop;
  private final Dispatcher dispatcher;
  private final DynamoDbStreamsClient streams;
  private final String name;
  private @Nullable ShardReader reader;

  Poller(
      Session session,
      BlockingLoop loop,
      Dispatcher dispatcher,
      DynamoDbStreamsClient streams,
      String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "A poller's name is 1 to 255 letters, digits, '_', '.' and '-', not \"" + name + "\"");
    }
    this.session = session;
    this.loop = loop;
    this.dispatcher = dispatcher;
    this.streams = streams;
    this.name = name;
  }

  @Override
  public int poll() {
    // The system's clock, not the table's: retention is DynamoDB's affair.
    Instant now = Instant.now();
    ShardReader current = reader != null ? reader : open(now);
    // After an unforeseen failure, the stored checkpoint is the only one to trust.
    reader = null;
    try {
      int changes = current.poll(now);
      reader = current;
      return changes;
    } catch (ChangeFailedException e) {
      reader = current;
      throw e;
    }
  }

  @Override
  public void run(Duration pause) {
    if (pause.isNegative()) {
      throw new IllegalArgumentException("The pause is negative: " + pause);
    }
    try {
      while (!Thread.currentThread().isInterrupted()) {
        long earliestNext = System.nanoTime() + SHORTEST_ROUND.toNanos();
        if (pollOrLog() == 0) {
          TimeUnit.NANOSECONDS.sleep(pause.toNanos());
        }
        TimeUnit.NANOSECONDS.sleep(earliestNext - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void reset() {
    reader = null;
    loop.run(Checkpoint.delete(session, name));
  }

  private int pollOrLog() {
    try {
      return poll();
    } catch (RuntimeException e) {
      if (Thread.currentThread().isInterrupted()) {
        return 0;
      }
      if (!mayPass(e)) {
        throw e;
      }
      System.getLogger("dev.dynaloom")
          .log(
              System.Logger.Level.ERROR,
              "The poller " + name + " will try again: " + e.getMessage(),
              e);
      return 0;
    }
  }

  private static boolean mayPass(RuntimeException failure) {
    return failure instanceof ChangeFailedException
        || failure instanceof ContentionException
        || failure instanceof LimitExceededException
        || Failures.isTurnedAway(failure)
        || Failures.isAnswerLost(failure);
  }

  private ShardReader open(Instant now) {
    DescribeTableRequest request =
        DescribeTableRequest.builder().tableName(session.table()).build();
    TableDescription table =
        loop.run(session.requests().send("poller", Api.DESCRIBE_TABLE, request)).table();
    if (table.streamSpecification() == null
        || !Boolean.TRUE.equals(table.streamSpecification().streamEnabled())) {
      throw new DynaloomException(
          "Table "
              + session.table()
              + " has no stream. Set @Table(stream = true), and migrate a table that exists");
    }
    Checkpoint checkpoint = loop.run(Checkpoint.load(session, name, table.latestStreamArn(), now));
    return new ShardReader(loop, dispatcher, streams, checkpoint);
  }
}
