package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.AsyncCompoundStore;
import dev.dynaloom.runtime.AsyncDraftStore;
import dev.dynaloom.runtime.AsyncEdgeStore;
import dev.dynaloom.runtime.AsyncHistoryStore;
import dev.dynaloom.runtime.AsyncNodeStore;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Every asynchronous store. A generated interface shows the part that applies to its type. */
public class AsyncStore<T, K extends ItemKey<T>, U, C>
    implements AsyncNodeStore<T, K, U, C>,
        AsyncEdgeStore<T, K, U, C>,
        AsyncHistoryStore<T, K>,
        AsyncDraftStore<T, K, U>,
        AsyncCompoundStore<T, K, U, C> {
  private final Session session;
  private final AsyncLoop loop;
  private final TypedBinding<T, K, U, C> binding;
  private final StoreOperations<T, K, U, C> operations;

  public AsyncStore(Session session, AsyncLoop loop, Mapping<T, K, U, C> mapping) {
    this.session = session;
    this.loop = loop.timed(session.options());
    this.binding = session.schema().binding(mapping);
    this.operations = new StoreOperations<>(session, binding);
  }

  @Override
  public CompletableFuture<Optional<T>> get(K key) {
    return loop.run(Op.defer(() -> operations.reads().get(key, false)));
  }

  @Override
  public CompletableFuture<Optional<T>> getConsistent(K key) {
    return loop.run(Op.defer(() -> operations.reads().get(key, true)));
  }

  @Override
  public CompletableFuture<Map<K, T>> getAll(Collection<? extends K> keys) {
    return loop.run(Op.defer(() -> operations.reads().getAll(keys)));
  }

  @Override
  public CompletableFuture<T> create(T value) {
    return loop.run(Op.defer(() -> operations.create(value)));
  }

  @Override
  public CompletableFuture<T> link(T edge) {
    return loop.run(Op.defer(() -> operations.create(edge)));
  }

  @Override
  public CompletableFuture<T> put(T value) {
    return loop.run(Op.defer(() -> operations.put(value)));
  }

  @Override
  public CompletableFuture<Void> putAll(Collection<? extends T> values) {
    return loop.runVoid(Op.defer(() -> operations.putAll(values)));
  }

  @Override
  public CompletableFuture<T> update(K key, Consumer<U> changes) {
    return loop.run(Op.defer(() -> operations.update(key, changes)));
  }

  @Override
  public CompletableFuture<T> update(K key, Consumer<U> changes, Function<C, Condition> condition) {
    return loop.run(Op.defer(() -> operations.update(key, changes, condition)));
  }

  @Override
  public CompletableFuture<T> upsert(T initial, Consumer<U> changes) {
    return loop.run(Op.defer(() -> operations.upsert(initial, changes)));
  }

  @Override
  public CompletableFuture<T> putIf(T value, Function<C, Condition> condition) {
    return loop.run(Op.defer(() -> operations.putIf(value, condition)));
  }

  @Override
  public CompletableFuture<Optional<T>> getAndDelete(K key) {
    return loop.run(Op.defer(() -> operations.getAndDelete(key)));
  }

  @Override
  public CompletableFuture<T> updateInSteps(K key, Consumer<U> changes) {
    return loop.run(Op.defer(() -> operations.updateInSteps(key, changes)));
  }

  @Override
  public CompletableFuture<Void> delete(K key) {
    return loop.runVoid(Op.defer(() -> operations.delete(key)));
  }

  @Override
  public CompletableFuture<Void> delete(K key, Function<C, Condition> condition) {
    return loop.runVoid(Op.defer(() -> operations.delete(key, condition)));
  }

  @Override
  public CompletableFuture<Void> deleteAll(Collection<? extends K> keys) {
    return loop.runVoid(Op.defer(() -> operations.deleteAll(keys)));
  }

  @Override
  public CompletableFuture<Void> unlink(K key) {
    return loop.runVoid(Op.defer(() -> operations.delete(key)));
  }

  @Override
  public CompletableFuture<Void> unlink(K key, Function<C, Condition> condition) {
    return loop.runVoid(Op.defer(() -> operations.delete(key, condition)));
  }

  @Override
  public CompletableFuture<Void> unlinkAll(Collection<? extends K> keys) {
    return loop.runVoid(Op.defer(() -> operations.deleteAll(keys)));
  }

  @Override
  public CompletableFuture<Void> deleteWithEdges(K key) {
    return loop.runVoid(Op.defer(() -> operations.deleteWithEdges(key)));
  }

  @Override
  public CompletableFuture<EdgeCounts> edgeCounts(K key) {
    return loop.run(Op.defer(() -> operations.reads().edgeCounts(key)));
  }

  @Override
  public CompletableFuture<Optional<HistoryEntry<T>>> version(K key, long version) {
    return loop.run(Op.defer(() -> operations.version(key, version)));
  }

  @Override
  public CompletableFuture<Optional<HistoryEntry<T>>> newest(K key) {
    return loop.run(Op.defer(() -> operations.newest(key)));
  }

  @Override
  public CompletableFuture<T> putDraft(T value) {
    return loop.run(Op.defer(() -> operations.putDraft(value)));
  }

  @Override
  public CompletableFuture<T> updateDraft(K key, Consumer<U> changes) {
    return loop.run(Op.defer(() -> operations.updateDraft(key, changes)));
  }

  @Override
  public CompletableFuture<T> commitDraft(K key) {
    return loop.run(Op.defer(() -> operations.commitDraft(key)));
  }

  @Override
  public CompletableFuture<Void> discardDraft(K key) {
    return loop.runVoid(Op.defer(() -> operations.discardDraft(key)));
  }

  protected final CompletableFuture<Optional<T>> getBy(
      String name, String guardKind, Map<String, AttributeValue> values) {
    return loop.run(Op.defer(() -> operations.reads().getBy(name, guardKind, values)));
  }

  protected final Session session() {
    return session;
  }

  protected final AsyncLoop loop() {
    return loop;
  }

  protected final TypedBinding<T, K, U, C> binding() {
    return binding;
  }
}
