package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One query that returns several types: an item collection, or a node with its edges. It is an
 * immutable value.
 *
 * @param <R> the result, which has a part for each member
 */
public interface CollectionQuery<R> {
  /**
   * Bounds the rows that one call reads. When it is spent, a page ends early with a cursor, and
   * {@link #get} throws {@link BudgetExceededException}.
   */
  CollectionQuery<R> readBudget(int rows);

  /**
   * Answers even while the backfill of a new pattern is unfinished, so that results may be missing.
   */
  CollectionQuery<R> allowIncomplete();

  /** Reads the whole collection, with one request for each megabyte. */
  R get();

  /**
   * Reads the next {@code size} items of the members that are lists, in the order of their keys.
   * The first page also has the {@code Optional} members, at one more request for each that sorts
   * beyond it. Only an empty {@link CollectionPage#cursor} marks the end.
   *
   * @param cursor from the previous page of the same query, or null for the first
   * @throws InvalidCursorException if the cursor is damaged, or is another query's
   */
  CollectionPage<R> page(int size, @Nullable String cursor);

  /** Shows the first request, without sending it. */
  Explanation explain();
}
