package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An index of an existing table.
 *
 * @param partitionKey one to four attributes; for a local index, the table's partition key
 * @param sortKey up to four attributes
 * @param projected the attributes projected besides keys, or null for all of them
 */
public record DeclaredIndex(
    String name,
    boolean local,
    List<String> partitionKey,
    List<String> sortKey,
    @Nullable List<String> projected,
    Location location) {
  public DeclaredIndex {
    partitionKey = List.copyOf(partitionKey);
    sortKey = List.copyOf(sortKey);
    projected = projected == null ? null : List.copyOf(projected);
  }

  /** The partition key's attributes, then the sort key's. */
  public List<String> attributes() {
    return Stream.concat(partitionKey.stream(), sortKey.stream()).toList();
  }
}
