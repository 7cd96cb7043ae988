package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.internal.wire.WireRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One shard or segment while it is read: the rows fetched and not yet taken, and its place. */
final class Lane {
  final int number;
  private final Deque<Map<String, AttributeValue>> rows = new ArrayDeque<>();
  private Place fetchFrom;
  private Place beforeRows;

  /** The last of the held rows that was taken, if any was. */
  private @Nullable Map<String, AttributeValue> lastTaken;

  private int lastFetched;
  private long dropped;

  /**
   * Where a lane goes on: a gap between two rows, or one of its ends.
   *
   * @param key a row beside the gap, or its key; null at the start and at the end
   */
  record Place(Side side, @Nullable Map<String, AttributeValue> key) {
    static final Place START = new Place(Side.START, null);
    static final Place END = new Place(Side.END, null);

    static Place after(Map<String, AttributeValue> key) {
      return new Place(Side.AFTER, key);
    }

    /** The same gap, for a reader who goes the other way. */
    Place reversed() {
      return switch (side) {
        case START -> END;
        case END -> START;
        case AFTER -> new Place(Side.BEFORE, key);
        case BEFORE -> new Place(Side.AFTER, key);
      };
    }
  }

  /** Where a place is: at an end of the lane, or on one side of its key. */
  enum Side {
    START,
    AFTER,
    END,
    BEFORE
  }

  Lane(int number, Place place) {
    this.number = number;
    this.fetchFrom = place;
    this.beforeRows = place;
  }

  void add(Source.Batch batch, Sieve sieve, Predicate<Map<String, AttributeValue>> diverted) {
    if (rows.isEmpty()) {
      beforeRows = fetchFrom;
      lastTaken = null;
    }
    List<Map<String, AttributeValue>> results = new ArrayList<>(batch.rows().size());
    for (Map<String, AttributeValue> row : batch.rows()) {
      Map<String, AttributeValue> result = sieve.sifted(row);
      if (result != null && !diverted.test(result)) {
        results.add(result);
      }
    }
    if (2 * results.size() < batch.rows().size()) {
      // A few results from each of many responses would keep all of those in memory.
      results.replaceAll(WireRow::detached);
    }
    rows.addAll(results);
    lastFetched = results.size();
    dropped += batch.read() - lastFetched;
    fetchFrom = batch.next() == null ? Place.END : Place.after(batch.next());
  }

  Map<String, AttributeValue> head() {
    return rows.element();
  }

  Map<String, AttributeValue> take() {
    Map<String, AttributeValue> row = rows.remove();
    // Lanes last as long as their read, and only the first may keep a spent response alive.
    lastTaken = rows.isEmpty() && number > 0 ? WireRow.detached(row) : row;
    return lastTaken;
  }

  boolean hasRows() {
    return !rows.isEmpty();
  }

  int held() {
    return rows.size();
  }

  /** Its next row is not known yet. */
  boolean isDry() {
    return rows.isEmpty() && fetchFrom.side() != Side.END;
  }

  boolean isLow() {
    return fetchFrom.side() != Side.END && rows.size() <= lastFetched / 2;
  }

  /** The rows that were read and are no results. */
  long dropped() {
    return dropped;
  }

  Place fetchFrom() {
    return fetchFrom;
  }

  Place takenTo() {
    return lastTaken == null ? beforeRows : Place.after(lastTaken);
  }

  Place place() {
    return rows.isEmpty() ? fetchFrom : takenTo();
  }
}
