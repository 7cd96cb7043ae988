package dev.dynaloom.runtime;

/**
 * {@link ConsistentCollectionQuery} with futures.
 *
 * @param <R> the result, which has a part for each member
 */
public interface AsyncConsistentCollectionQuery<R> extends AsyncCollectionQuery<R> {
  /** See {@link ConsistentCollectionQuery#consistent()}. */
  AsyncConsistentCollectionQuery<R> consistent();

  @Override
  AsyncConsistentCollectionQuery<R> readBudget(int rows);

  @Override
  AsyncConsistentCollectionQuery<R> allowIncomplete();
}
