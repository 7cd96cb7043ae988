package dev.dynaloom.runtime;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * {@link Traversal} with futures.
 *
 * @param <N> the type of node that it has reached
 * @param <K> that node's key
 */
public interface AsyncTraversal<N, K extends ItemKey<N>> {
  /** See {@link Traversal#follow}. */
  <M, L extends ItemKey<M>> AsyncTraversal<M, L> follow(Hop<N, M, L> hop);

  /** See {@link Traversal#followUpTo}. */
  AsyncTraversal<N, K> followUpTo(int maxHops, Hop<N, N, K> hop);

  /** See {@link Traversal#revisiting}. */
  AsyncTraversal<N, K> revisiting();

  /** See {@link Traversal#requestBudget}. */
  AsyncTraversal<N, K> requestBudget(int requests);

  /** See {@link Traversal#keys}. */
  CompletableFuture<List<K>> keys();

  /** See {@link Traversal#nodes}. */
  CompletableFuture<List<N>> nodes();

  /** See {@link Traversal#shortestPathTo}. */
  CompletableFuture<Optional<List<ItemKey<?>>>> shortestPathTo(
      ItemKey<?> target, int maxHops, Hop<?, ?, ?>... hops);
}
