package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.RowWrite;
import dev.dynaloom.runtime.internal.write.SingleRow;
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
 * The place that each segment of a backfill has reached, a row each. A row counts only for the pass
 * that wrote it: the same layouts, and the same word on old writers. So a pass that is run while
 * old code may write also voids the places of a final pass before it.
 */
final class SavedPlaces {
  private static final String PASS = "_pass";
  private static final String AFTER = "_after";

  /** Of one segment, or of all together: the least of theirs. */
  enum State {
    RUNNING,
    UNRESOLVED,
    DONE
  }

  /** Where a segment goes on. */
  record Place(State state, @Nullable RowKey after) {}

  private final Session session;
  private final AttributeValue pass;
  private final int worker;
  private final int total;

  SavedPlaces(Session session, Set<String> types, MigrationOptions options) {
    this.session = session;
    this.worker = options.worker();
    this.total = options.workers() * TableScan.SEGMENTS;
    String revisions =
        types.stream()
            .map(session.layout()::type)
            .map(
                type ->
                    type.name() + "=" + type.stamp() + String.join("", type.stamp().fingerprints()))
            .collect(Collectors.joining(","));
    this.pass =
        AttributeValues.string(
            (options.oldWritersStopped() ? "final " : "early ")
                + UUID.nameUUIDFromBytes(revisions.getBytes(StandardCharsets.UTF_8)));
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

  Op<Op.Nothing> save(TableScan.Segment segment, Place place) {
    RowKey key = key(segment.index());
    Map<String, AttributeValue> row = session.schema().internalRow(SystemRow.MIGRATION.kind(), key);
    row.put(PASS, pass);
    row.put(Bookkeeping.STATE, AttributeValues.string(place.state().name()));
    if (place.after() != null) {
      row.put(AFTER, Schema.listOf(place.after()));
    }
    return SingleRow.write(session, MigrationPlanner.NAME, key, write -> write.put(row)).discard();
  }

  Op<State> overall() {
    List<RowKey> keys = allKeys();
    return RowReads.consistent(session, MigrationPlanner.NAME, keys)
        .map(
            rows ->
                Collections.min(
                    keys.stream()
                        .map(key -> placeIn(rows.getOrDefault(key, Map.of())).state())
                        .toList()));
  }

  Op<Op.Nothing> clear() {
    return Op.<RowKey, Boolean>each(
            allKeys(),
            session.options().parallelism(),
            key -> SingleRow.write(session, MigrationPlanner.NAME, key, RowWrite::delete))
        .discard();
  }

  private Place placeIn(Map<String, AttributeValue> row) {
    AttributeValue state = row.get(Bookkeeping.STATE);
    if (state == null || !pass.equals(row.get(PASS))) {
      return new Place(State.RUNNING, null);
    }
    return new Place(
        State.valueOf(state.s()),
        session.schema().keysIn(row.get(AFTER)).stream().findFirst().orElse(null));
  }

  private List<RowKey> allKeys() {
    return IntStream.range(0, total).mapToObj(this::key).toList();
  }

  private RowKey key(int segment) {
    return session.schema().keyOf(SystemRow.MIGRATION, segment + "/" + total);
  }
}
