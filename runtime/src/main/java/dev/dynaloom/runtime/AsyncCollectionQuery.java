package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * {@link CollectionQuery} with futures.
 *
 * @param <R> the result, which has a part for each member
 */
public interface AsyncCollectionQuery<R> {
  /** See {@link CollectionQuery#readBudget(int)}. */
  AsyncCollectionQuery<R> readBudget(int rows);

  /** See {@link CollectionQuery#allowIncomplete()}. */
  AsyncCollectionQuery<R> allowIncomplete();

  /** See {@link CollectionQuery#get()}. */
  CompletableFuture<R> get();

  /** See {@link CollectionQuery#page(int, String)}. */
  CompletableFuture<CollectionPage<R>> page(int size, @Nullable String cursor);

  /** See {@link CollectionQuery#explain()}. */
  Explanation explain();
}
