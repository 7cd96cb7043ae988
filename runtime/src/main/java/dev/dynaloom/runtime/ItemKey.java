package dev.dynaloom.runtime;

/**
 * Identifies one entity or edge. Each type has a generated key class.
 *
 * @param <T> the type of value that it identifies
 */
public interface ItemKey<T> {
  /** The partition key of the value's row, as it is stored. */
  String partitionKey();

  /** The sort key of the value's row, as it is stored; empty if the table has none. */
  String sortKey();
}
