package dev.dynaloom.runtime;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Writes that do in one atomic step what would otherwise take two calls. A store whose type has a
 * pattern or an aggregate of one of these names has only the others, and does not extend this.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface CompoundStore<T, K, U, C> {
  /**
   * Applies the changes to the stored value with the key of {@code initial}, or to {@code initial}
   * if there is none, and returns the new value. An existing value costs what an update costs.
   */
  T upsert(T initial, Consumer<U> changes);

  /**
   * As {@link ItemStore#put}, if the stored value, or its absence, meets the condition.
   *
   * @throws ConditionFailedException if it does not
   */
  T putIf(T value, Function<C, Condition> condition);

  /**
   * Deletes the value and returns it, or nothing if there was none. Of several callers, one gets
   * it.
   *
   * @throws HasEdgesException if it is a node that still has edges
   * @throws OutcomeUnknownException if the answer was lost, and the value perhaps with it
   */
  Optional<T> getAndDelete(K key);
}
