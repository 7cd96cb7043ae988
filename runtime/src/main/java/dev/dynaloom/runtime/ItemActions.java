package dev.dynaloom.runtime;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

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

  /** See {@link CompoundStore#upsert}. */
  void upsert(T initial, Consumer<U> changes);

  /** See {@link CompoundStore#putIf}. */
  void putIf(T value, Function<C, Condition> condition);

  /**
   * Deletes the value. Once the transaction has succeeded, the result gives the value as it was
   * before the transaction. Until then it throws {@link IllegalStateException}, and also after a
   * call that did nothing because its token had been used.
   */
  Supplier<Optional<T>> getAndDelete(K key);

  /** Lets the transaction succeed only if the stored value, or its absence, meets the condition. */
  void check(K key, Function<C, Condition> condition);
}
