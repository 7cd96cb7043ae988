package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * {@link DraftStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 */
public interface AsyncDraftStore<T, K, U> {
  /** See {@link DraftStore#putDraft(Object)}. */
  CompletableFuture<T> putDraft(T value);

  /** See {@link DraftStore#updateDraft(Object, Consumer)}. */
  CompletableFuture<T> updateDraft(K key, Consumer<U> changes);

  /** See {@link DraftStore#commitDraft(Object)}. */
  CompletableFuture<T> commitDraft(K key);

  /** See {@link DraftStore#discardDraft(Object)}. */
  CompletableFuture<Void> discardDraft(K key);
}
