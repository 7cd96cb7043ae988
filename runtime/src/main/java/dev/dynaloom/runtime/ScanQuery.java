package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * A question that is answered by reading the whole table, in no order. It is an immutable value.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface ScanQuery<T, C> extends QueryResults<T> {
  /** Stops after this many results, counted over all pages. */
  ScanQuery<T, C> limit(int results);

  /**
   * Keeps the results that meet the condition, and any earlier one. Rows that it drops are still
   * read and paid for.
   */
  ScanQuery<T, C> filter(Function<C, Condition> condition);

  /**
   * Bounds the rows that one call reads, dropped ones included. When it is spent, a page ends early
   * with a cursor, and any other call throws {@link BudgetExceededException}. There is no bound by
   * default.
   */
  ScanQuery<T, C> readBudget(int rows);

  /** Reads the table in this many parts at once. The default is 4. */
  ScanQuery<T, C> segments(int segments);

  /** Sees every write that has finished, at twice the cost. */
  ScanQuery<T, C> consistent();
}
