package dev.dynaloom.runtime;

import java.util.Collection;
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
public interface AsyncItemStore<T, K, U, C> extends AsyncItemReader<T, K> {

  /** See {@link ItemStore#put(Object)}. */
  CompletableFuture<T> put(T value);

  /** See {@link ItemStore#putAll(Collection)}. */
  CompletableFuture<Void> putAll(Collection<? extends T> values);

  /** See {@link ItemStore#update(Object, Consumer)}. */
  CompletableFuture<T> update(K key, Consumer<U> changes);

  /** See {@link ItemStore#update(Object, Consumer, Function)}. */
  CompletableFuture<T> update(K key, Consumer<U> changes, Function<C, Condition> condition);
}
