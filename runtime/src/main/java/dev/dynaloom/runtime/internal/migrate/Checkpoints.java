package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.audit.TableScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The place that each segment of a backfill has reached, a row each. Passes for other revisions,
 * with another number of workers, or begun while old code still wrote, have rows of their own.
 */
final class Checkpoints {
  private static final String KIND = "_migration";
  private static final String AFTER = "_after";

  /** Of one segment, or of all together. */
  enum State {
    RUNNING,
    UNRESOLVED,
    DONE
  }

  /** Where a segment goes on. */
  record Place(boolean done, @Nullable RowKey after) {}

  private final Session session;
  private final String pass;
  private final int worker;
  private final int total;

  Checkpoints(Session session, Set<String> types, MigrationOptions options) {
    this.session = session;
    this.worker = options.worker();
    this.total = options.workers() * TableScan.SEGMENTS;
    String revisions =
        types.stream()
            .map(type -> type + "=" + session.layout().type(type).stamp())
            .collect(Collectors.joining(","));
    this.pass =
        UUID.nameUUIDFromBytes(revisions.getBytes(StandardCharsets.UTF_8))
            + (options.oldWritersStopped() ? "#final#" : "#early#")
            + total;
  }

  List<TableScan.Segment> ownSegments() {
    return IntStream.range(0, TableScan.SEGMENTS)
        .mapToObj(i -> new TableScan.Segment(worker * TableScan.SEGMENTS + i, total))
        .toList();
  }

  Op<Place> load(TableScan.Segment segment) {
    return RowReads.one(session, MigrationPlanner.NAME, key(segment.index()), true)
        .map(row -> placeIn(row.orElse(Map.of())));
  }

  /** With no key to go on after, the segment is done. */
  Op<Op.Nothing> save(TableScan.Segment segment, @Nullable RowKey after) {
    return write(segment, after == null ? State.DONE : State.RUNNING, after);
  }

  /** Ends the segments that were held back at a damaged row, which may have been mended since. */
  Op<Op.Nothing> finishOwn(boolean resolved) {
    return Op.<TableScan.Segment, Op.Nothing>each(
            ownSegments(),
            1,
            segment ->
                load(segment)
                    .then(
                        place ->
                            place.done()
                                ? Op.NOTHING
                                : write(
                                    segment,
                                    resolved ? State.DONE : State.UNRESOLVED,
                                    place.after())))
        .discard();
  }

  Op<State> overall() {
    List<RowKey> keys = allKeys();
    return RowReads.consistent(session, MigrationPlanner.NAME, keys)
        .map(
            rows ->
                Collections.min(
                    keys.stream().map(key -> stateIn(rows.getOrDefault(key, Map.of()))).toList()));
  }

  Op<Op.Nothing> clear() {
    return Op.<RowKey, Op.Nothing>each(
            allKeys(),
            session.options().parallelism(),
            key ->
                new Commit(session, MigrationPlanner.NAME)
                    .add((known, writes) -> writes.row(key, key::toString).delete())
                    .run())
        .discard();
  }

  private Op<Op.Nothing> write(TableScan.Segment segment, State state, @Nullable RowKey after) {
    RowKey key = key(segment.index());
    Map<String, AttributeValue> row = session.schema().internalRow(KIND, key);
    row.put(Bookkeeping.STATE, AttributeValues.string(state.name()));
    if (after != null) {
      row.put(AFTER, Schema.listOf(after));
    }
    return new Commit(session, MigrationPlanner.NAME)
        .add((known, writes) -> writes.row(key, key::toString).put(row))
        .run();
  }

  private Place placeIn(Map<String, AttributeValue> row) {
    return new Place(
        stateIn(row) == State.DONE,
        session.schema().keysIn(row.get(AFTER)).stream().findFirst().orElse(null));
  }

  private static State stateIn(Map<String, AttributeValue> row) {
    AttributeValue state = row.get(Bookkeeping.STATE);
    return state == null ? State.RUNNING : State.valueOf(state.s());
  }

  private List<RowKey> allKeys() {
    return IntStream.range(0, total).mapToObj(this::key).toList();
  }

  private RowKey key(int segment) {
    return session.schema().internalKey(KIND, pass + "#" + segment);
  }
}
