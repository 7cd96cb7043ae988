package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * What a transaction can do with one type of edge. Each method is as on {@link EdgeStore}.
 *
 * @param <T> the edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EdgeActions<T, K, U, C> extends ItemActions<T, K, U, C> {
  void link(T edge);

  void unlink(K key);

  void unlink(K key, Function<C, Condition> condition);
}
