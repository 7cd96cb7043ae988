package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * {@link ItemStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface AsyncItemStore<T, K, U, C> {
  /** See {@link ItemStore#get(Object)}. */
  CompletableFuture<Optional<T>> get(K key);

  /** See {@link ItemStore#getConsistent(Object)}. */
  CompletableFuture<Optional<T>> getConsistent(K key);

  /** See {@link ItemStore#getAll(Collection)}. */
  CompletableFuture<Map<K, T>> getAll(Collection<? extends K> keys);

  /** See {@link ItemStore#put(Object)}. */
  CompletableFuture<T> put(T value);

  /** See {@link ItemStore#putAll(Collection)}. */
  CompletableFuture<Void> putAll(Collection<? extends T> values);

  /** See {@link ItemStore#update(Object, Consumer)}. */
  CompletableFuture<T> update(K key, Consumer<U> changes);

  /** See {@link ItemStore#update(Object, Consumer, Function)}. */
  CompletableFuture<T> update(K key, Consumer<U> changes, Function<C, Condition> condition);
}
