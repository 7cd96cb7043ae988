package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * {@link EdgeStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface AsyncEdgeStore<T, K, U, C> extends AsyncItemStore<T, K, U, C> {
  /** See {@link EdgeStore#link(Object)}. */
  CompletableFuture<T> link(T edge);

  /** See {@link EdgeStore#unlink(Object)}. */
  CompletableFuture<Void> unlink(K key);

  /** See {@link EdgeStore#unlink(Object, Function)}. */
  CompletableFuture<Void> unlink(K key, Function<C, Condition> condition);

  /** See {@link EdgeStore#unlinkAll(Collection)}. */
  CompletableFuture<Void> unlinkAll(Collection<? extends K> keys);
}
