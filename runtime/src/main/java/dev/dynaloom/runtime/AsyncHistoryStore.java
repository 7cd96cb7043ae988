package dev.dynaloom.runtime;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * {@link HistoryStore} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> the entity
 * @param <K> its key
 */
public interface AsyncHistoryStore<T, K> {
  /** See {@link HistoryStore#version(Object, long)}. */
  CompletableFuture<Optional<HistoryEntry<T>>> version(K key, long version);

  /** See {@link HistoryStore#newest(Object)}. */
  CompletableFuture<Optional<HistoryEntry<T>>> newest(K key);
}
