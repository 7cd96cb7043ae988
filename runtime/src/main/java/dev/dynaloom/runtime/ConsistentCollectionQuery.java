package dev.dynaloom.runtime;

/**
 * A collection in the table or in a local index, where a strongly consistent read is possible.
 *
 * @param <R> the result, which has a part for each member
 */
public interface ConsistentCollectionQuery<R> extends CollectionQuery<R> {
  /** Sees every write that has finished, at twice the cost. */
  ConsistentCollectionQuery<R> consistent();

  @Override
  ConsistentCollectionQuery<R> readBudget(int rows);

  @Override
  ConsistentCollectionQuery<R> allowIncomplete();
}
