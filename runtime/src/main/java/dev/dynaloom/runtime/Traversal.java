package dev.dynaloom.runtime;

import java.util.List;
import java.util.Optional;

/**
 * A walk over edges, as an immutable value. Each hop queries the nodes reached so far in parallel.
 * It visits a node once: the start, and what an earlier hop reached, are not reached again.
 *
 * @param <N> the type of node that it has reached
 * @param <K> that node's key
 */
public interface Traversal<N, K extends ItemKey<N>> {
  /** Moves on to the neighbours of the nodes reached. */
  <M, L extends ItemKey<M>> Traversal<M, L> follow(Hop<N, M, L> hop);

  /** Moves on to all nodes from 1 to {@code maxHops} hops away, nearest first. */
  Traversal<N, K> followUpTo(int maxHops, Hop<N, N, K> hop);

  /** Lets every hop reach the start, and nodes that an earlier hop reached. */
  Traversal<N, K> revisiting();

  /**
   * Throws {@link BudgetExceededException} rather than send more requests than this, retries aside.
   * The default is 1,000.
   */
  Traversal<N, K> requestBudget(int requests);

  /** Walks, and returns the keys reached. It reads only edges. */
  List<K> keys();

  /** Walks, and fetches the nodes reached in batches. Those that do not exist are left out. */
  List<N> nodes();

  /**
   * Finds a shortest path from the nodes reached to the target, by any of these hops.
   *
   * @return the keys on it, both ends included; empty if there is none of at most {@code maxHops}
   */
  Optional<List<ItemKey<?>>> shortestPathTo(ItemKey<?> target, int maxHops, Hop<?, ?, ?>... hops);
}
