package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.tools.internal.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** DynamoDB's rules for counting request units. */
public final class Capacity {
  public static final int PARTITION_READS = 3000;
  public static final int PARTITION_WRITES = 1000;

  /** What storage adds to each row and each index entry. */
  static final int STORAGE_OVERHEAD = 100;

  static final double GIGABYTE = 1024.0 * 1024 * 1024;

  private static final int READ_UNIT = 4096;
  private static final int WRITE_UNIT = 1024;
  private static final int PAGE = 1024 * 1024;

  private Capacity() {}

  /** One item or one page. Reading nothing costs the minimum too. */
  static double read(double bytes, boolean consistent) {
    return Math.max(1, Math.ceil(bytes / READ_UNIT)) * (consistent ? 1 : 0.5);
  }

  static double write(int bytes) {
    return Math.max(1, Math.ceil((double) bytes / WRITE_UNIT));
  }

  static long pages(double bytes) {
    return Math.max(1, (long) Math.ceil(bytes / PAGE));
  }

  static int size(@Nullable Map<String, Value> item) {
    return item == null ? 0 : ItemSize.of(item, Value.FORM);
  }

  /** Returns what the index holds of a row, or null if the row is not in it. */
  public static @Nullable Map<String, Value> entry(
      Layout layout, IndexLayout index, @Nullable Map<String, Value> row) {
    if (row == null || !index.keys().stream().allMatch(key -> row.containsKey(key.name()))) {
      return null;
    }
    Map<String, Value> entry = new LinkedHashMap<>(row);
    entry.keySet().removeIf(attribute -> !projects(layout, index, attribute));
    return entry;
  }

  public static boolean projects(Layout layout, IndexLayout index, String attribute) {
    return index.projection() == IndexLayout.Projection.ALL
        || index.included().contains(attribute)
        || Stream.concat(index.keys().stream(), layout.primary().keys().stream())
            .anyMatch(key -> key.name().equals(attribute));
  }
}
