package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * {@link ConsistentQuery} with futures.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface AsyncConsistentQuery<T, C> extends AsyncQuery<T, C> {
  /** See {@link ConsistentQuery#consistent()}. */
  AsyncConsistentQuery<T, C> consistent();

  @Override
  AsyncConsistentQuery<T, C> descending();

  @Override
  AsyncConsistentQuery<T, C> limit(int results);

  @Override
  AsyncConsistentQuery<T, C> filter(Function<C, Condition> condition);

  @Override
  AsyncConsistentQuery<T, C> readBudget(int rows);

  @Override
  AsyncConsistentQuery<T, C> allowIncomplete();
}
