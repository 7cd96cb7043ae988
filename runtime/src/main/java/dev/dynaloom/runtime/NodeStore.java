package dev.dynaloom.runtime;

import java.util.function.Consumer;

/**
 * Reads and writes a type of entity that enforced edges refer to.
 *
 * @param <T> the entity
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface NodeStore<T, K, U, C> extends EntityStore<T, K, U, C> {
  /**
   * Counts the node's enforced edges, with one consistent get.
   *
   * @throws NotFoundException if there is no such node
   */
  EdgeCounts edgeCounts(K key);

  /**
   * Stops new links to the node, removes its enforced edges, then deletes it. If this is
   * interrupted, no edge dangles, and calling it again finishes the work.
   *
   * @throws HasEdgesException before any change, if some edges cannot be listed from this node
   */
  void deleteWithEdges(K key);

  /**
   * Updates the node, then brings the copies on its edges up to date in as many transactions as
   * they need. If this is interrupted, calling it again, even with no changes, finishes the work.
   */
  T updateInSteps(K key, Consumer<U> changes);
}
