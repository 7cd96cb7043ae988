package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/**
 * Reads values by their keys, and has no way to change them.
 *
 * @param <T> what it returns
 * @param <K> the key
 */
public interface ItemReader<T, K> {
  /** See {@link ItemStore#get}. */
  Optional<T> get(K key);

  /** See {@link ItemStore#getConsistent}. */
  Optional<T> getConsistent(K key);

  /** See {@link ItemStore#getAll}. */
  Map<K, T> getAll(Collection<? extends K> keys);
}
