package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * {@link ScanQuery} with futures.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface AsyncScanQuery<T, C> extends AsyncQueryResults<T> {
  /** See {@link ScanQuery#limit(int)}. */
  AsyncScanQuery<T, C> limit(int results);

  /** See {@link ScanQuery#filter(Function)}. */
  AsyncScanQuery<T, C> filter(Function<C, Condition> condition);

  /** See {@link ScanQuery#readBudget(int)}. */
  AsyncScanQuery<T, C> readBudget(int rows);

  /** See {@link ScanQuery#segments(int)}. */
  AsyncScanQuery<T, C> segments(int segments);

  /** See {@link ScanQuery#consistent()}. */
  AsyncScanQuery<T, C> consistent();
}
