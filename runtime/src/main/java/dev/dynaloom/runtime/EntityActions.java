package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * What a transaction can do with one type of entity. Each method is as on {@link EntityStore}.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EntityActions<T, K, U, C> extends ItemActions<T, K, U, C> {
  void create(T value);

  void delete(K key);

  void delete(K key, Function<C, Condition> condition);
}
