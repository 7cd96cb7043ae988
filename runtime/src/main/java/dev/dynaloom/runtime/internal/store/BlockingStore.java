package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.CompoundStore;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.DraftStore;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.EdgeStore;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.HistoryStore;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NodeStore;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Every blocking store. A generated interface shows the part that applies to its type. */
public class BlockingStore<T, K extends ItemKey<T>, U, C>
    implements NodeStore<T, K, U, C>,
        EdgeStore<T, K, U, C>,
        HistoryStore<T, K>,
        DraftStore<T, K, U>,
        CompoundStore<T, K, U, C> {
  private final Session session;
  private final BlockingLoop loop;
  private final TypedBinding<T, K, U, C> binding;
  private final StoreOperations<T, K, U, C> operations;

  public BlockingStore(Session session, BlockingLoop loop, Mapping<T, K, U, C> mapping) {
    this.session = session;
    this.loop = loop.timed(session.options());
    this.binding = session.schema().binding(mapping);
    this.operations = new StoreOperations<>(session, binding);
  }

  @Override
  public Optional<T> get(K key) {
    return loop.run(operations.reads().get(key, false));
  }

  @Override
  public Optional<T> getConsistent(K key) {
    return loop.run(operations.reads().get(key, true));
  }

  @Override
  public Map<K, T> getAll(Collection<? extends K> keys) {
    return loop.run(operations.reads().getAll(keys));
  }

  @Override
  public T create(T value) {
    return loop.run(operations.create(value));
  }

  @Override
  public T link(T edge) {
    return loop.run(operations.create(edge));
  }

  @Override
  public T put(T value) {
    return loop.run(operations.put(value));
  }

  @Override
  public void putAll(Collection<? extends T> values) {
    loop.run(operations.putAll(values));
  }

  @Override
  public T update(K key, Consumer<U> changes) {
    return loop.run(operations.update(key, changes));
  }

  @Override
  public T update(K key, Consumer<U> changes, Function<C, Condition> condition) {
    return loop.run(operations.update(key, changes, condition));
  }

  @Override
  public T upsert(T initial, Consumer<U> changes) {
    return loop.run(operations.upsert(initial, changes));
  }

  @Override
  public T putIf(T value, Function<C, Condition> condition) {
    return loop.run(operations.putIf(value, condition));
  }

  @Override
  public Optional<T> getAndDelete(K key) {
    return loop.run(operations.getAndDelete(key));
  }

  @Override
  public T updateInSteps(K key, Consumer<U> changes) {
    return loop.run(operations.updateInSteps(key, changes));
  }

  @Override
  public void delete(K key) {
    loop.run(operations.delete(key));
  }

  @Override
  public void delete(K key, Function<C, Condition> condition) {
    loop.run(operations.delete(key, condition));
  }

  @Override
  public void deleteAll(Collection<? extends K> keys) {
    loop.run(operations.deleteAll(keys));
  }

  @Override
  public void unlink(K key) {
    loop.run(operations.delete(key));
  }

  @Override
  public void unlink(K key, Function<C, Condition> condition) {
    loop.run(operations.delete(key, condition));
  }

  @Override
  public void unlinkAll(Collection<? extends K> keys) {
    loop.run(operations.deleteAll(keys));
  }

  @Override
  public void deleteWithEdges(K key) {
    loop.run(operations.deleteWithEdges(key));
  }

  @Override
  public EdgeCounts edgeCounts(K key) {
    return loop.run(operations.reads().edgeCounts(key));
  }

  @Override
  public Optional<HistoryEntry<T>> version(K key, long version) {
    return loop.run(operations.version(key, version));
  }

  @Override
  public Optional<HistoryEntry<T>> newest(K key) {
    return loop.run(operations.newest(key));
  }

  @Override
  public T putDraft(T value) {
    return loop.run(operations.putDraft(value));
  }

  @Override
  public T updateDraft(K key, Consumer<U> changes) {
    return loop.run(operations.updateDraft(key, changes));
  }

  @Override
  public T commitDraft(K key) {
    return loop.run(operations.commitDraft(key));
  }

  @Override
  public void discardDraft(K key) {
    loop.run(operations.discardDraft(key));
  }

  protected final Optional<T> getBy(
      String name, String guardKind, Map<String, AttributeValue> values) {
    return loop.run(operations.reads().getBy(name, guardKind, values));
  }

  protected final Session session() {
    return session;
  }

  protected final BlockingLoop loop() {
    return loop;
  }

  protected final TypedBinding<T, K, U, C> binding() {
    return binding;
  }
}
