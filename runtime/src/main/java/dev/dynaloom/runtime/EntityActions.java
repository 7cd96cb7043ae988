package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * What a transaction can do with one type of entity.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EntityActions<T, K, U, C> extends ItemActions<T, K, U, C> {
  /** See {@link EntityStore#create}. */
  void create(T value);

  /** See {@link EntityStore#delete(Object)}. */
  void delete(K key);

  /** See {@link EntityStore#delete(Object, Function)}. */
  void delete(K key, Function<C, Condition> condition);
}
