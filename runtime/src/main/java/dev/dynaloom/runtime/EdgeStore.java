package dev.dynaloom.runtime;

import java.util.Collection;
import java.util.function.Function;

/**
 * Reads and writes one type of edge. All the rows of a link change in one transaction.
 *
 * @param <T> the edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface EdgeStore<T, K, U, C> extends ItemStore<T, K, U, C> {
  /**
   * Stores a new link, and returns it as stored, with its copies filled in.
   *
   * @throws AlreadyExistsException if the link exists
   * @throws NotFoundException if the edge is enforced and one of its nodes does not exist
   */
  T link(T edge);

  /** Removes the link if it exists. */
  void unlink(K key);

  /**
   * Removes the link if it meets the condition.
   *
   * @throws NotFoundException if there is no such link
   * @throws ConditionFailedException if it does not meet the condition
   */
  void unlink(K key, Function<C, Condition> condition);

  /**
   * Removes any number of links, in parallel.
   *
   * @throws BatchException listing the keys that were not removed
   */
  void unlinkAll(Collection<? extends K> keys);
}
