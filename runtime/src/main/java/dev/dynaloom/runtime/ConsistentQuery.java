package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * A query of the table or of a local index, where a strongly consistent read is possible.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface ConsistentQuery<T, C> extends Query<T, C> {
  /** Sees every write that has finished, at twice the cost. */
  ConsistentQuery<T, C> consistent();

  @Override
  ConsistentQuery<T, C> descending();

  @Override
  ConsistentQuery<T, C> limit(int results);

  @Override
  ConsistentQuery<T, C> filter(Function<C, Condition> condition);

  @Override
  ConsistentQuery<T, C> readBudget(int rows);

  @Override
  ConsistentQuery<T, C> allowIncomplete();
}
