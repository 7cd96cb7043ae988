package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.function.Function;

/**
 * Reads and writes one type of entity.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EntityStore<T, K, U, C> extends ItemStore<T, K, U, C> {
  /**
   * Stores a new value, and returns it as stored.
   *
   * @throws AlreadyExistsException if its key is taken
   */
  T create(T value);

  /**
   * Deletes the value if it exists.
   *
   * @throws HasEdgesException if it is a node that still has edges
   */
  void delete(K key);

  /**
   * Deletes the value if it meets the condition.
   *
   * @throws NotFoundException if there is no such value
   * @throws ConditionFailedException if it does not meet the condition
   */
  void delete(K key, Function<C, Condition> condition);

  /**
   * Deletes any number of values, in parallel.
   *
   * @throws BatchException listing the keys that were not deleted
   */
  void deleteAll(Collection<? extends K> keys);
}
