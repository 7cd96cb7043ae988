package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * {@link ItemReader} with futures.
 *
 * @param <T> what it returns
 * @param <K> the key
 */
public interface AsyncItemReader<T, K> {
  /** See {@link ItemReader#get}. */
  CompletableFuture<Optional<T>> get(K key);

  /** See {@link ItemReader#getConsistent}. */
  CompletableFuture<Optional<T>> getConsistent(K key);

  /** See {@link ItemReader#getAll}. */
  CompletableFuture<Map<K, T>> getAll(Collection<? extends K> keys);
}
