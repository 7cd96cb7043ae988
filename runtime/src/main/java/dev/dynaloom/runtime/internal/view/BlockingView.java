package dev.dynaloom.runtime.internal.view;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.ItemReader;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** Every blocking view. A generated subclass adds the type's patterns. */
public class BlockingView<V, T, K extends ItemKey<T>> implements ItemReader<V, K> {
  private final Session session;
  private final BlockingLoop loop;
  private final ValueReads<V, K> reads;

  public BlockingView(
      Session session, BlockingLoop loop, Mapping<T, K, ?, ?> mapping, View<V> view) {

    this.session = session;
    this.loop = loop.timed(session.options());
    this.reads = view.reads(session, session.schema().binding(mapping));
  }

  @Override
  public Optional<V> get(K key) {
    return loop.run(reads.get(key, false));
  }

  @Override
  public Optional<V> getConsistent(K key) {
    return loop.run(reads.get(key, true));
  }

  @Override
  public Map<K, V> getAll(Collection<? extends K> keys) {
    return loop.run(reads.getAll(keys));
  }

  protected final Session session() {
    return session;
  }

  protected final BlockingLoop loop() {
    return loop;
  }
}
