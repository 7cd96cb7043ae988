package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.runtime.AsyncItemReader;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Every asynchronous view. A generated subclass adds the type's patterns. */
public class AsyncView<V, T, K extends ItemKey<T>> implements AsyncItemReader<V, K> {
  private final Session session;
  private final AsyncLoop loop;
  private final ValueReads<V, K> reads;

  public AsyncView(Session session, AsyncLoop loop, Mapping<T, K, ?, ?> mapping, View<V> view) {

    this.session = session;
    this.loop = loop.timed(session.options());
    this.reads = view.reads(session, session.schema().binding(mapping));
  }

  @Override
  public CompletableFuture<Optional<V>> get(K key) {
    return loop.run(Op.defer(() -> reads.get(key, false)));
  }

  @Override
  public CompletableFuture<Optional<V>> getConsistent(K key) {
    return loop.run(Op.defer(() -> reads.get(key, true)));
  }

  @Override
  public CompletableFuture<Map<K, V>> getAll(Collection<? extends K> keys) {
    return loop.run(Op.defer(() -> reads.getAll(keys)));
  }

  protected final Session session() {
    return session;
  }

  protected final AsyncLoop loop() {
    return loop;
  }
}
