package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * {@link NodeStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface AsyncNodeStore<T, K, U, C> extends AsyncEntityStore<T, K, U, C> {
  /** See {@link NodeStore#edgeCounts(Object)}. */
  CompletableFuture<EdgeCounts> edgeCounts(K key);

  /** See {@link NodeStore#deleteWithEdges(Object)}. */
  CompletableFuture<Void> deleteWithEdges(K key);

  /** See {@link NodeStore#updateInSteps(Object, Consumer)}. */
  CompletableFuture<T> updateInSteps(K key, Consumer<U> changes);
}
