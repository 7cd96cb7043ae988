package dev.dynaloom.runtime;

import java.util.function.Function;

/**
 * What a transaction can do with one type of edge.
 *
 * @param <T> the edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EdgeActions<T, K, U, C> extends ItemActions<T, K, U, C> {
  /** See {@link EdgeStore#link}. */
  void link(T edge);

  /** See {@link EdgeStore#unlink(Object)}. */
  void unlink(K key);

  /** See {@link EdgeStore#unlink(Object, Function)}. */
  void unlink(K key, Function<C, Condition> condition);
}
