package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * {@link EntityStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface AsyncEntityStore<T, K, U, C> extends AsyncItemStore<T, K, U, C> {
  /** See {@link EntityStore#create(Object)}. */
  CompletableFuture<T> create(T value);

  /** See {@link EntityStore#delete(Object)}. */
  CompletableFuture<Void> delete(K key);

  /** See {@link EntityStore#delete(Object, Function)}. */
  CompletableFuture<Void> delete(K key, Function<C, Condition> condition);

  /** See {@link EntityStore#deleteAll(Collection)}. */
  CompletableFuture<Void> deleteAll(Collection<? extends K> keys);
}
