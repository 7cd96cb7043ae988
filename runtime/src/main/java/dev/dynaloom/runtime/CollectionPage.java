package dev.dynaloom.runtime;

import java.util.Objects;
import java.util.Optional;

/**
 * One page of an item collection, or of a node with its edges.
 *
 * @param value has a stretch of the lists; its {@code Optional} members are on the first page only
 * @param cursor as {@link ResultPage#cursor}
 * @param <R> the result, which has a part for each member
 */
public record CollectionPage<R>(R value, Optional<String> cursor) {
  /** Refuses nulls. */
  public CollectionPage {
    Objects.requireNonNull(value, "value");
    Objects.requireNonNull(cursor, "cursor");
  }
}
