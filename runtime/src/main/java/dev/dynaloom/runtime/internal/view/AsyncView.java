package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.runtime.AsyncItemReader;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Every asynchronous view. A generated subclass adds the type's patterns. */
public class AsyncView<V, T, K extends ItemKey<T>> implements AsyncItemReader<V, K> {
  private final Session session;
  private final AsyncLoop loop;
  private final ValueReads<T, K> reads;
  private final List<String> projection;
  private final View<V> view;

  public AsyncView(Session session, AsyncLoop loop, Mapping<T, K, ?, ?> mapping, View<V> view) {
    TypedBinding<T, K, ?, ?> binding = session.schema().binding(mapping);
    this.session = session;
    this.loop = loop.timed(session.options());
    this.reads = new ValueReads<>(session, binding);
    this.projection = view.projection(session.layout(), binding.type());
    this.view = view;
  }

  @Override
  public CompletableFuture<Optional<V>> get(K key) {
    return loop.run(Op.defer(() -> reads.get(key, false, projection, view.reader())));
  }

  @Override
  public CompletableFuture<Optional<V>> getConsistent(K key) {
    return loop.run(Op.defer(() -> reads.get(key, true, projection, view.reader())));
  }

  @Override
  public CompletableFuture<Map<K, V>> getAll(Collection<? extends K> keys) {
    return loop.run(Op.defer(() -> reads.getAll(keys, projection, view.reader())));
  }

  protected final Session session() {
    return session;
  }

  protected final AsyncLoop loop() {
    return loop;
  }
}
