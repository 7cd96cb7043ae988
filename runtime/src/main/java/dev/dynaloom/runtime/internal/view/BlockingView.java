package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.ItemReader;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every blocking view. A generated subclass adds the type's patterns. */
public class BlockingView<V, T, K extends ItemKey<T>> implements ItemReader<V, K> {
  private final Session session;
  private final BlockingLoop loop;
  private final ValueReads<T, K> reads;
  private final List<String> projection;
  private final View<V> view;

  public BlockingView(
      Session session, BlockingLoop loop, Mapping<T, K, ?, ?> mapping, View<V> view) {
    TypedBinding<T, K, ?, ?> binding = session.schema().binding(mapping);
    this.session = session;
    this.loop = loop.timed(session.options());
    this.reads = new ValueReads<>(session, binding);
    this.projection = view.projection(session.layout(), binding.type());
    this.view = view;
  }

  @Override
  public Optional<V> get(K key) {
    return loop.run(reads.get(key, false, projection, view.reader()));
  }

  @Override
  public Optional<V> getConsistent(K key) {
    return loop.run(reads.get(key, true, projection, view.reader()));
  }

  @Override
  public Map<K, V> getAll(Collection<? extends K> keys) {
    return loop.run(reads.getAll(keys, projection, view.reader()));
  }

  protected final Session session() {
    return session;
  }

  protected final BlockingLoop loop() {
    return loop;
  }
}
