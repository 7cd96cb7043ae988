package dev.dynaloom.runtime;

/**
 * One query that returns several types: an item collection, or a node with its edges. It is an
 * immutable value.
 *
 * @param <R> the result, which has a part for each member
 */
public interface CollectionQuery<R> {
  /** Throws {@link BudgetExceededException} rather than read more rows than this. */
  CollectionQuery<R> readBudget(int rows);

  /**
   * Answers even while the backfill of a new pattern is unfinished, so that results may be missing.
   */
  CollectionQuery<R> allowIncomplete();

  /** Reads the whole collection, with one request for each megabyte. */
  R get();

  /** Shows the first request, without sending it. */
  Explanation explain();
}
