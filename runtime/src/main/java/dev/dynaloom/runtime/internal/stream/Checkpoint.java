package dev.dynaloom.runtime.internal.stream;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.RecordsLostException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.RowWrite;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How far one poller has read each shard, kept in one row of the table. */
final class Checkpoint {
  private static final String SHARDS = "_shards";
  private static final String STREAM = "_stream";
  private static final String CAUGHT_UP = "_caughtUp";
  private static final String ENDED = "ended";
  private static final Duration RETENTION = Duration.ofHours(24);
  private static final Duration HEARTBEAT = Duration.ofHours(1);

  private final Session session;
  private final String name;
  private final String stream;
  private final Map<String, String> positions = new HashMap<>();
  private @Nullable AttributeValue rev;
  private Instant caughtUp;
  private Instant savedCaughtUp = Instant.EPOCH;

  private Checkpoint(Session session, String name, String stream, Instant now) {
    this.session = session;
    this.name = name;
    this.stream = stream;
    this.caughtUp = now;
  }

  /** Reads the named poller's checkpoint; a new one is at the start of {@code stream}. */
  static Op<Checkpoint> load(Session session, String name, String stream, Instant now) {
    return RowReads.one(session, SystemRow.CHECKPOINT.kind(), key(session, name), true)
        .map(
            row -> {
              Checkpoint checkpoint = new Checkpoint(session, name, stream, now);
              row.ifPresent(checkpoint::restore);
              return checkpoint;
            });
  }

  static Op<?> delete(Session session, String name) {
    return SingleRow.write(
        session, SystemRow.CHECKPOINT.kind(), key(session, name), RowWrite::delete);
  }

  String stream() {
    return stream;
  }

  /** The last record handled, or null if there is none. */
  @Nullable String position(String shard) {
    return positions.get(shard);
  }

  boolean hasEnded(String shard) {
    return ENDED.equals(positions.get(shard));
  }

  void advance(String shard, String sequence) {
    positions.put(shard, sequence);
  }

  void end(String shard) {
    positions.put(shard, ENDED);
  }

  /** Forgets the shards that the stream has dropped, which must have been read to their end. */
  void retain(Set<String> shards) {
    for (String shard : positions.keySet()) {
      if (!shards.contains(shard) && !hasEnded(shard)) {
        throw lost("the stream has dropped shard " + shard + ", which it had not finished");
      }
    }
    positions.keySet().retainAll(shards);
  }

  /** Shards that came and went while the poller was down would leave no other trace. */
  void requireRecent(Instant now) {
    if (caughtUp.plus(RETENTION).isBefore(now)) {
      throw lost("it last caught up at " + caughtUp + ", and a stream keeps records for 24 hours");
    }
  }

  /** Notes that every record up to this time is handled, and saves that once in a while. */
  Op<?> caughtUpAt(Instant time) {
    // A new poller starts with records that are nearly a day old, and has missed none by that.
    caughtUp = time.isAfter(caughtUp) ? time : caughtUp;
    return savedCaughtUp.plus(HEARTBEAT).isBefore(caughtUp) ? save() : Op.NOTHING;
  }

  Op<?> save() {
    AttributeValue next = AttributeValues.string(UUID.randomUUID().toString());
    Map<String, AttributeValue> shards = new HashMap<>();
    positions.forEach((shard, position) -> shards.put(shard, AttributeValues.string(position)));
    Map<String, AttributeValue> row =
        session.schema().internalRow(SystemRow.CHECKPOINT.kind(), key(session, name));
    row.put(SHARDS, AttributeValues.map(shards));
    row.put(STREAM, AttributeValues.string(stream));
    row.put(CAUGHT_UP, AttributeValues.number(caughtUp.getEpochSecond()));
    row.put(Bookkeeping.REV, next);
    // The SDK may send it twice, and the second then meets the first.
    Expr ours = Expr.is(Bookkeeping.REV, rev).or(Expr.is(Bookkeeping.REV, next));
    return SingleRow.write(
            session,
            SystemRow.CHECKPOINT.kind(),
            key(session, name),
            write -> write.put(row).require(ours))
        .then(
            saved -> {
              if (!saved) {
                throw new DynaloomException(
                    "Another poller named %s is reading table %s. Run one of each name"
                        .formatted(name, session.table()));
              }
              rev = next;
              savedCaughtUp = caughtUp;
              return Op.NOTHING;
            });
  }

  RecordsLostException lost(String why) {
    return new RecordsLostException(
        "The poller %s of table %s may have missed records: %s. Call reset() to go on from the oldest record, then rebuildAggregates()"
            .formatted(name, session.table(), why));
  }

  private void restore(Map<String, AttributeValue> row) {
    if (!stream.equals(SdkForm.INSTANCE.values(row).text(STREAM))) {
      throw lost("the table has a new stream");
    }
    Objects.requireNonNull(row.get(SHARDS))
        .m()
        .forEach((shard, position) -> positions.put(shard, position.s()));
    rev = row.get(Bookkeeping.REV);
    caughtUp = Instant.ofEpochSecond(AttributeValues.count(row, CAUGHT_UP));
    savedCaughtUp = caughtUp;
  }

  private static RowKey key(Session session, String name) {
    return session.schema().keyOf(SystemRow.CHECKPOINT, name);
  }
}
