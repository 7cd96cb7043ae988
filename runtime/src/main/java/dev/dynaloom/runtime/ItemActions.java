package dev.dynaloom.runtime;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a transaction can do with both entities and edges. Each method is as on the type's store.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface ItemActions<T, K, U, C> {
  void put(T value);

  void update(K key, Consumer<U> changes);

  void update(K key, Consumer<U> changes, Function<C, Condition> condition);

  /** Lets the transaction succeed only if the stored value, or its absence, meets the condition. */
  void check(K key, Function<C, Condition> condition);
}
