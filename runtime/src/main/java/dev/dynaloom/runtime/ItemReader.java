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
  /** Reads the value, if it exists and has not expired. It may lag a write by a moment. */
  Optional<T> get(K key);

  /** As {@link #get}, but sees every write that has finished, at twice the cost. */
  Optional<T> getConsistent(K key);

  /**
   * Reads any number of values, in parallel batches. Keys without a value are left out.
   *
   * @throws BatchException listing the keys that were not read
   */
  Map<K, T> getAll(Collection<? extends K> keys);
}
