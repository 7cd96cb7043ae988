package dev.dynaloom.runtime.internal.stream;

import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.DescribeStreamRequest;
import software.amazon.awssdk.services.dynamodb.model.ExpiredIteratorException;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsRequest;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsResponse;
import software.amazon.awssdk.services.dynamodb.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.Shard;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.model.StreamDescription;
import software.amazon.awssdk.services.dynamodb.model.StreamStatus;
import software.amazon.awssdk.services.dynamodb.model.TrimmedDataAccessException;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** Reads the shards of one stream from a checkpoint, and moves that on. */
final class ShardReader {
  /** Keeps a busy shard from holding up the others. */
  private static final int MAX_BATCHES_PER_POLL = 10;

  /**
   * Nothing tells an open shard's end from a stretch without records, which DynamoDB crosses in
   * several empty replies. A new iterator may have hours to cross, so it gets this many in a row.
   */
  private static final int EMPTY_REPLIES_TO_CATCH_UP = 25;

  /** A busy shard drops its oldest record all the time, so a reader may be late more than once. */
  private static final int FRESH_STARTS = 3;

  private final BlockingLoop loop;
  private final Dispatcher dispatcher;
  private final DynamoDbStreamsClient streams;
  private final Checkpoint checkpoint;

  /** Kept between polls, since it can take many empty replies to reach a shard's next record. */
  private final Map<String, String> iterators = new HashMap<>();

  /** The shards whose iterators have come to the end since they were made. */
  private final Set<String> followed = new HashSet<>();

  private int changes;
  private boolean disabled;

  /** The time up to which this poll has handled the records of every shard that it has read. */
  private Instant reached = Instant.EPOCH;

  ShardReader(
      BlockingLoop loop,
      Dispatcher dispatcher,
      DynamoDbStreamsClient streams,
      Checkpoint checkpoint) {
    this.loop = loop;
    this.dispatcher = dispatcher;
    this.streams = streams;
    this.checkpoint = checkpoint;
  }

  /** See {@link ChangePoller#poll}. */
  int poll(Instant now) {
    checkpoint.requireRecent(now);
    Map<String, Shard> shards = listShards();
    checkpoint.retain(shards.keySet());
    changes = 0;
    reached = now;
    List<ChangeFailedException> failures = new ArrayList<>();
    Set<String> tried = new HashSet<>();
    for (Shard shard = nextReady(shards, tried); shard != null; shard = nextReady(shards, tried)) {
      tried.add(shard.shardId());
      try {
        read(shard);
      } catch (ChangeFailedException e) {
        failures.add(e);
      }
    }
    if (!failures.isEmpty()) {
      failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
      throw failures.get(0);
    }
    if (disabled && shards.keySet().stream().allMatch(checkpoint::hasEnded)) {
      throw checkpoint.lost("its stream was switched off");
    }
    loop.run(checkpoint.caughtUpAt(reached));
    return changes;
  }

  private Map<String, Shard> listShards() {
    Map<String, Shard> shards = new LinkedHashMap<>();
    String after = null;
    do {
      DescribeStreamRequest request =
          DescribeStreamRequest.builder()
              .streamArn(checkpoint.stream())
              .exclusiveStartShardId(after)
              .build();
      StreamDescription page = describe(request);
      disabled = page.streamStatus() == StreamStatus.DISABLED;
      page.shards().forEach(shard -> shards.put(shard.shardId(), shard));
      after = page.lastEvaluatedShardId();
    } while (after != null);
    return shards;
  }

  private StreamDescription describe(DescribeStreamRequest request) {
    try {
      return streams.describeStream(request).streamDescription();
    } catch (ResourceNotFoundException e) {
      throw checkpoint.lost("its stream no longer exists");
    }
  }

  /** An item's older records are in the parent, so a child waits until that has ended. */
  private @Nullable Shard nextReady(Map<String, Shard> shards, Set<String> tried) {
    for (Shard shard : shards.values()) {
      String parent = shard.parentShardId();
      if (!tried.contains(shard.shardId())
          && !checkpoint.hasEnded(shard.shardId())
          && (!shards.containsKey(parent) || checkpoint.hasEnded(parent))) {
        return shard;
      }
    }
    return null;
  }

  private void read(Shard shard) {
    String id = shard.shardId();
    boolean closed =
        shard.sequenceNumberRange() != null
            && shard.sequenceNumberRange().endingSequenceNumber() != null;
    int batches = 0;
    int emptyInARow = 0;
    while (true) {
      GetRecordsResponse reply = fetch(id, FRESH_STARTS);
      if (reply == null) {
        reachedOnly(null);
        return;
      }
      boolean worthSaving = handle(id, reply.records());
      if (reply.nextShardIterator() == null) {
        followed.remove(id);
        checkpoint.end(id);
        loop.run(checkpoint.save());
        return;
      }
      if (worthSaving) {
        loop.run(checkpoint.save());
      }
      iterators.put(id, reply.nextShardIterator());
      if (closed) {
        continue;
      }
      if (reply.records().isEmpty()) {
        if (followed.contains(id) || ++emptyInARow == EMPTY_REPLIES_TO_CATCH_UP) {
          followed.add(id);
          return;
        }
        continue;
      }
      emptyInARow = 0;
      if (++batches == MAX_BATCHES_PER_POLL) {
        // A busy shard may give no empty reply for days, although the poller keeps up with it.
        reachedOnly(
            reply
                .records()
                .get(reply.records().size() - 1)
                .dynamodb()
                .approximateCreationDateTime());
        return;
      }
    }
  }

  /** Notes how far a shard has come that has records left; null if that is not known. */
  private void reachedOnly(@Nullable Instant time) {
    Instant known = Objects.requireNonNullElse(time, Instant.EPOCH);
    reached = known.isBefore(reached) ? known : reached;
  }

  /** Saving adds a record of its own, so only changes to values are a reason to save. */
  private boolean handle(String shard, List<Record> records) {
    int handled;
    try {
      handled = dispatcher.dispatch(checkpoint.stream(), records);
    } catch (ChangeFailedException e) {
      List<Record> done =
          records.stream()
              .takeWhile(record -> !sequenceOf(record).equals(e.sequenceNumber()))
              .toList();
      if (!done.isEmpty()) {
        checkpoint.advance(shard, sequenceOf(done.get(done.size() - 1)));
        loop.run(checkpoint.save());
      }
      throw e;
    }
    if (!records.isEmpty()) {
      checkpoint.advance(shard, sequenceOf(records.get(records.size() - 1)));
    }
    changes += handled;
    return handled > 0;
  }

  /**
   * Takes the shard's iterator, so that after any failure it is read from the checkpoint. Returns
   * null to leave the shard to the next poll. If it has gone since it was listed, the next listing
   * tells whether that lost anything.
   */
  private @Nullable GetRecordsResponse fetch(String shard, int freshStarts) {
    String held = iterators.remove(shard);
    try {
      String iterator = held != null ? held : iteratorAtCheckpoint(shard);
      return streams.getRecords(GetRecordsRequest.builder().shardIterator(iterator).build());
    } catch (ExpiredIteratorException e) {
      if (held == null) {
        throw e;
      }
      return fetch(shard, freshStarts);
    } catch (ResourceNotFoundException e) {
      return null;
    } catch (TrimmedDataAccessException e) {
      if (checkpoint.position(shard) != null) {
        throw checkpoint.lost("the stream has dropped records of shard " + shard);
      }
      // It was to start at the oldest record, and that is now a later one.
      return freshStarts == 0 ? null : fetch(shard, freshStarts - 1);
    }
  }

  private String iteratorAtCheckpoint(String shard) {
    followed.remove(shard);
    String position = checkpoint.position(shard);
    return streams
        .getShardIterator(
            GetShardIteratorRequest.builder()
                .streamArn(checkpoint.stream())
                .shardId(shard)
                .shardIteratorType(
                    position == null
                        ? ShardIteratorType.TRIM_HORIZON
                        : ShardIteratorType.AFTER_SEQUENCE_NUMBER)
                .sequenceNumber(position)
                .build())
        .shardIterator();
  }

  private static String sequenceOf(Record record) {
    return record.dynamodb().sequenceNumber();
  }
}
