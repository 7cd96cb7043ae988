package dev.dynaloom.runtime.internal.query;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One shard or segment while it is read: the rows fetched and not yet taken, and its place. */
final class Lane {
  final int number;
  private final Deque<Map<String, AttributeValue>> rows = new ArrayDeque<>();
  private @Nullable Map<String, AttributeValue> fetchFrom;
  private @Nullable Map<String, AttributeValue> takenTo;
  private boolean fetchedAll;
  private int lastFetched;
  private long dropped;

  /**
   * Where a lane goes on.
   *
   * @param after a row or its key; null at the start and at the end
   */
  record Place(@Nullable Map<String, AttributeValue> after, boolean ended) {
    static final Place START = new Place(null, false);
    static final Place END = new Place(null, true);
  }

  Lane(int number, Place place) {
    this.number = number;
    this.fetchFrom = place.after();
    this.takenTo = place.after();
    this.fetchedAll = place.ended();
  }

  void add(Source.Batch batch, Sieve sieve) {
    if (rows.isEmpty()) {
      takenTo = fetchFrom;
    }
    int before = rows.size();
    for (Map<String, AttributeValue> row : batch.rows()) {
      if (sieve.keeps(row)) {
        rows.add(sieve.completed(row));
      }
    }
    lastFetched = rows.size() - before;
    dropped += batch.read() - lastFetched;
    fetchFrom = batch.next();
    fetchedAll = fetchFrom == null;
  }

  Map<String, AttributeValue> head() {
    return rows.element();
  }

  Map<String, AttributeValue> take() {
    Map<String, AttributeValue> row = rows.remove();
    takenTo = row;
    return row;
  }

  boolean hasRows() {
    return !rows.isEmpty();
  }

  int held() {
    return rows.size();
  }

  /** Its next row is not known yet. */
  boolean isDry() {
    return rows.isEmpty() && !fetchedAll;
  }

  boolean isLow() {
    return !fetchedAll && rows.size() <= lastFetched / 2;
  }

  /** The rows that were read and are no results. */
  long dropped() {
    return dropped;
  }

  @Nullable Map<String, AttributeValue> fetchFrom() {
    return fetchFrom;
  }

  Place place() {
    if (!rows.isEmpty()) {
      return new Place(takenTo, false);
    }
    return fetchedAll ? Place.END : new Place(fetchFrom, false);
  }
}
