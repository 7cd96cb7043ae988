package dev.dynaloom.runtime;

import java.util.Optional;

/**
 * Reads the versions of an entity.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <C> its conditions
 */
public interface HistoryStore<T, K, C> {
  /** Reads one committed version, with one consistent get. */
  Optional<Revision<T>> version(K key, long version);

  /** Reads the draft if there is one, else the last version, with one consistent query. */
  Optional<Revision<T>> newest(K key);
}
