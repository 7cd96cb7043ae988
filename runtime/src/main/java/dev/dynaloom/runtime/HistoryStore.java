package dev.dynaloom.runtime;

import java.util.Optional;

/**
 * Reads single versions of an entity. The generated store lists them all, with {@code history}.
 *
 * @param <T> the entity
 * @param <K> its key
 */
public interface HistoryStore<T, K> {
  /** Reads one committed version, with one consistent get. */
  Optional<HistoryEntry<T>> version(K key, long version);

  /** Reads the draft if there is one, else the last version, with one consistent query. */
  Optional<HistoryEntry<T>> newest(K key);
}
