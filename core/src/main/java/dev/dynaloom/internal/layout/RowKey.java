package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row's primary key as text. The sort key is null if the table has none. */
public record RowKey(String partition, @Nullable String sort) implements Comparable<RowKey> {

  /** From the partition key and, if there is one, the sort key. */
  public static RowKey of(List<String> keys) {
    return new RowKey(keys.get(0), keys.size() > 1 ? keys.get(1) : null);
  }

  /** The key of a stored row. */
  public static RowKey of(IndexLayout primary, Values row) {
    String partition = Objects.requireNonNull(row.text(primary.partition().get(0).name()));
    return new RowKey(
        partition, primary.sort().isEmpty() ? null : row.text(primary.sort().get(0).name()));
  }

  public List<String> texts() {
    return sort == null ? List.of(partition) : List.of(partition, sort);
  }

  /** The key as a request names it. */
  public <A> Map<String, A> attributes(IndexLayout primary, AttributeForm<A> form) {
    TypedAttribute partitionKey = primary.partition().get(0);
    A partitionValue = form.scalar(partitionKey.type(), partition);
    if (sort == null) {
      return Map.of(partitionKey.name(), partitionValue);
    }
    TypedAttribute sortKey = primary.sort().get(0);
    return Map.of(
        partitionKey.name(), partitionValue, sortKey.name(), form.scalar(sortKey.type(), sort));
  }

  // Written out, since a record's own take tens of milliseconds to link in a cold JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowKey key
        && partition.equals(key.partition)
        && Objects.equals(sort, key.sort);
  }

  @Override
  public int hashCode() {
    // The two keys are often the same, and an odd factor would then leave the lowest bits zero.
    return 92_822 * partition.hashCode() + Objects.hashCode(sort);
  }

  @Override
  public int compareTo(RowKey other) {
    int order = Text.compare(partition, other.partition);
    return order != 0 || sort == null || other.sort == null
        ? order
        : Text.compare(sort, other.sort);
  }

  @Override
  public String toString() {
    return sort == null || sort.equals(partition) ? partition : partition + " / " + sort;
  }
}
