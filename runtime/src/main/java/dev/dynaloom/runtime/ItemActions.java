package dev.dynaloom.runtime;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a transaction can do with both entities and edges.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface ItemActions<T, K, U, C> {
  /** See {@link ItemStore#put}. */
  void put(T value);

  /** See {@link ItemStore#update(Object, Consumer)}. */
  void update(K key, Consumer<U> changes);

  /** See {@link ItemStore#update(Object, Consumer, Function)}. */
  void update(K key, Consumer<U> changes, Function<C, Condition> condition);

  /** Lets the transaction succeed only if the stored value, or its absence, meets the condition. */
  void check(K key, Function<C, Condition> condition);
}
