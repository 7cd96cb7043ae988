package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The attribute names and indexes that the user fixed, or their defaults.
 *
 * @param sortKey null if the table has none
 * @param typeAttribute null if rows do not say what they are
 * @param numericKeys key attributes of type N
 * @param binaryKeys key attributes that are declared to be of type B
 * @param indexes the declared indexes, by name
 * @param enhancedClient whether fields are stored as the Enhanced Client stores them
 */
public record TableSchema(
    String partitionKey,
    @Nullable String sortKey,
    @Nullable String typeAttribute,
    String ttlAttribute,
    List<String> numericKeys,
    List<String> binaryKeys,
    List<DeclaredIndex> indexes,
    boolean enhancedClient) {
  public TableSchema {
    numericKeys = List.copyOf(numericKeys);
    binaryKeys = List.copyOf(binaryKeys);
    indexes = List.copyOf(indexes);
  }

  public Optional<DeclaredIndex> index(String name) {
    return indexes.stream().filter(index -> index.name().equals(name)).findFirst();
  }

  /** The table's own key attributes: the partition key, then the sort key if there is one. */
  public List<String> primaryKey() {
    return sortKey == null ? List.of(partitionKey) : List.of(partitionKey, sortKey);
  }
}
