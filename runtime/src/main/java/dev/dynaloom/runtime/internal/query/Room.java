package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Shares a fixed amount of heap among the lanes of a wide read, by the size of the rows seen. */
final class Room {
  /** Up to so many lanes may each hold a whole response. */
  static final int WHOLE_RESPONSES = 16;

  private static final long HEAP_BYTES = 32L << 20;

  /** What the SDK's objects add to each value. */
  private static final int BYTES_PER_VALUE = 160;

  private static final int ASSUMED_ROW_BYTES = 16 << 10;

  private long rowBytes = ASSUMED_ROW_BYTES;
  private long seenBytes;
  private long seenRows;

  void see(List<Map<String, AttributeValue>> rows) {
    for (Map<String, AttributeValue> row : rows) {
      seenBytes += ItemSize.of(row, SdkForm.INSTANCE) + BYTES_PER_VALUE * values(row.values());
    }
    seenRows += rows.size();
  }

  /** How many rows each of so many lanes may fetch. Only the latest rows tell their size. */
  long rowsFor(int lanes) {
    if (seenRows > 0) {
      rowBytes = Math.max(1, seenBytes / seenRows);
      seenBytes = 0;
      seenRows = 0;
    }
    return Math.max(1, HEAP_BYTES / lanes / rowBytes);
  }

  private static long values(Iterable<AttributeValue> values) {
    long count = 0;
    for (AttributeValue value : values) {
      count += 1 + values(value.hasM() ? value.m().values() : value.l());
    }
    return count;
  }
}
