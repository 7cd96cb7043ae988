package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What entities and edges have in common.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface ItemStore<T, K, U, C> extends ItemReader<T, K> {

  /**
   * Stores the value, whether or not it exists, and returns it as stored. Attributes that this type
   * does not know are kept.
   *
   * @throws VersionConflictException if the value has a version, and the stored one differs
   */
  T put(T value);

  /**
   * Puts any number of values, in parallel. Each is all or nothing; the whole is not. Of two with
   * one key, the later counts.
   *
   * @throws BatchException listing the values that were not stored
   */
  void putAll(Collection<? extends T> values);

  /**
   * Changes what {@code changes} names, and returns the new value.
   *
   * @throws NotFoundException if there is no such value
   */
  T update(K key, Consumer<U> changes);

  /**
   * As {@link #update(Object, Consumer)}, if the stored value meets the condition.
   *
   * @throws ConditionFailedException if it does not
   */
  T update(K key, Consumer<U> changes, Function<C, Condition> condition);
}
