package dev.dynaloom.runtime;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * {@link CompoundStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface AsyncCompoundStore<T, K, U, C> {
  /** See {@link CompoundStore#upsert}. */
  CompletableFuture<T> upsert(T initial, Consumer<U> changes);

  /** See {@link CompoundStore#putIf}. */
  CompletableFuture<T> putIf(T value, Function<C, Condition> condition);

  /** See {@link CompoundStore#getAndDelete}. */
  CompletableFuture<Optional<T>> getAndDelete(K key);
}
