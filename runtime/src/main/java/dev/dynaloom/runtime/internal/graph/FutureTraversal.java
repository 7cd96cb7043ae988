package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.runtime.AsyncTraversal;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A traversal on the asynchronous client.
 *
 * @param <N> the type of node that it has reached
 * @param <K> that node's key
 */
public final class FutureTraversal<N, K extends ItemKey<N>> implements AsyncTraversal<N, K> {
  private final AsyncLoop loop;
  private final Walk walk;

  public FutureTraversal(Session session, AsyncLoop loop, K start) {
    this(loop.timed(session.options()), Walk.from(session, start));
  }

  private FutureTraversal(AsyncLoop loop, Walk walk) {
    this.loop = loop;
    this.walk = walk;
  }

  @Override
  public <M, L extends ItemKey<M>> AsyncTraversal<M, L> follow(Hop<N, M, L> hop) {
    return new FutureTraversal<>(loop, walk.follow(hop, 1));
  }

  @Override
  public AsyncTraversal<N, K> followUpTo(int maxHops, Hop<N, N, K> hop) {
    return new FutureTraversal<>(loop, walk.follow(hop, maxHops));
  }

  @Override
  public AsyncTraversal<N, K> revisiting() {
    return new FutureTraversal<>(loop, walk.revisiting());
  }

  @Override
  public AsyncTraversal<N, K> requestBudget(int requests) {
    return new FutureTraversal<>(loop, walk.withBudget(requests));
  }

  @Override
  public CompletableFuture<List<K>> keys() {
    return loop.run(walk.keys());
  }

  @Override
  public CompletableFuture<List<N>> nodes() {
    return loop.run(walk.nodes());
  }

  @Override
  public CompletableFuture<Optional<List<ItemKey<?>>>> shortestPathTo(
      ItemKey<?> target, int maxHops, Hop<?, ?, ?>... hops) {
    return loop.run(walk.pathTo(target, maxHops, hops));
  }
}
