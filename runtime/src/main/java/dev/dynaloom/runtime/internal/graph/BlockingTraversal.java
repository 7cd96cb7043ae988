package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.Traversal;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Optional;

/**
 * A traversal on the blocking client.
 *
 * @param <N> the type of node that it has reached
 * @param <K> that node's key
 */
public final class BlockingTraversal<N, K extends ItemKey<N>> implements Traversal<N, K> {
  private final BlockingLoop loop;
  private final Walk walk;

  public BlockingTraversal(Session session, BlockingLoop loop, K start) {
    this(loop.timed(session.options()), Walk.from(session, start));
  }

  private BlockingTraversal(BlockingLoop loop, Walk walk) {
    this.loop = loop;
    this.walk = walk;
  }

  @Override
  public <M, L extends ItemKey<M>> Traversal<M, L> follow(Hop<N, M, L> hop) {
    return new BlockingTraversal<>(loop, walk.follow(hop, 1));
  }

  @Override
  public Traversal<N, K> followUpTo(int maxHops, Hop<N, N, K> hop) {
    return new BlockingTraversal<>(loop, walk.follow(hop, maxHops));
  }

  @Override
  public Traversal<N, K> revisiting() {
    return new BlockingTraversal<>(loop, walk.revisiting());
  }

  @Override
  public Traversal<N, K> requestBudget(int requests) {
    return new BlockingTraversal<>(loop, walk.withBudget(requests));
  }

  @Override
  public List<K> keys() {
    return loop.run(walk.keys());
  }

  @Override
  public List<N> nodes() {
    return loop.run(walk.nodes());
  }

  @Override
  public Optional<List<ItemKey<?>>> shortestPathTo(
      ItemKey<?> target, int maxHops, Hop<?, ?, ?>... hops) {
    return loop.run(walk.pathTo(target, maxHops, hops));
  }
}
