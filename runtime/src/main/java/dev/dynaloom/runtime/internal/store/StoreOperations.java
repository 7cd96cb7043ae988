package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.erase.Purge;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.LatestVersions;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import dev.dynaloom.runtime.internal.write.BulkWrite;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.Draft;
import dev.dynaloom.runtime.internal.write.NodeWork;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The operations on one type, for either loop. */
final class StoreOperations<T, K extends ItemKey<T>, U, C> {
  private final Session session;
  private final TypedBinding<T, K, U, C> binding;
  private final ValueReads<T, K> reads;
  private final boolean isEdge;
  private final boolean storesAsGiven;

  StoreOperations(Session session, TypedBinding<T, K, U, C> binding) {
    TypeLayout type = binding.type();
    this.session = session;
    this.binding = binding;
    this.reads = ValueReads.of(session, binding);
    this.isEdge = type.isEdge();
    this.storesAsGiven =
        !binding.mayCutTimes()
            && type.version() == null
            && !type.hasTimestamps()
            && type.ttl() == null
            && !binding.mapping().hasKeyViews()
            && binding.writes().copying().isEmpty()
            && binding.writes().totals().isEmpty();
  }

  static <V> Op<Op.Nothing> purge(Session session, ItemKey<V> key) {
    TypedBinding<V, ItemKey<V>, ?, ?> binding =
        session.schema().bindingOf(Objects.requireNonNull(key, "key"));
    return new Purge(session, binding, binding.id(key)).run();
  }

  ValueReads<T, K> reads() {
    return reads;
  }

  Op<T> create(T value) {
    return store(isEdge ? "link" : "create", Write.Kind.CREATE, value);
  }

  Op<T> put(T value) {
    return store("put", Write.Kind.PUT, value);
  }

  Op<T> update(K key, Consumer<U> changes) {
    return valueAfter("update", Step.update(binding.id(key), binding.changes(changes)));
  }

  Op<T> update(K key, Consumer<U> changes, Function<C, Condition> condition) {
    return valueAfter(
        "update",
        Step.update(binding.id(key), binding.changes(changes))
            .onlyIf(binding.condition(condition)));
  }

  Op<T> upsert(T initial, Consumer<U> changes) {
    return valueAfter(
        "upsert", Step.upsert(binding, binding.write(initial), binding.changes(changes)));
  }

  Op<T> putIf(T value, Function<C, Condition> condition) {
    return valueAfter(
        "putIf",
        Step.of(Write.Kind.PUT, binding.write(value)).onlyIf(binding.condition(condition)));
  }

  Op<Optional<T>> getAndDelete(K key) {
    Map<String, AttributeValue> id = binding.id(key);
    Commit commit = commit("getAndDelete", Step.getAndDelete(id));
    return commit.run().map(done -> commit.deleted(session, binding, id));
  }

  Op<Op.Nothing> delete(K key) {
    return commit(isEdge ? "unlink" : "delete", deletion(key)).run();
  }

  Op<Op.Nothing> delete(K key, Function<C, Condition> condition) {
    return commit(isEdge ? "unlink" : "delete", deletion(key).onlyIf(binding.condition(condition)))
        .run();
  }

  Op<Op.Nothing> putAll(Collection<? extends T> values) {
    Function<T, Step> put = value -> Step.of(Write.Kind.PUT, binding.write(value));
    // Where memory allows, an async caller may go on to change its values.
    return values.size() <= BulkWrite.ENCODED_AT_ONCE
        ? new BulkWrite<Step>(
                session,
                binding,
                name("putAll"),
                values.stream().<Step>map(put).toList(),
                step -> step)
            .run()
        : new BulkWrite<T>(session, binding, name("putAll"), values, put).run();
  }

  Op<Op.Nothing> deleteAll(Collection<? extends K> keys) {
    return new BulkWrite<K>(
            session, binding, name(isEdge ? "unlinkAll" : "deleteAll"), keys, this::deletion)
        .run();
  }

  Op<Op.Nothing> deleteWithEdges(K key) {
    return nodeWork(
            "deleteWithEdges",
            key,
            binding.counters().stream().filter(at -> at.reference().isEnd()).toList())
        .deleteWithEdges();
  }

  Op<T> updateInSteps(K key, Consumer<U> changes) {
    return nodeWork("updateInSteps", key, binding.copiers())
        .updateInSteps(binding.changes(changes))
        .map(binding::readValue);
  }

  Op<Optional<HistoryEntry<T>>> version(K key, long version) {
    if (version < 1 || version >= HistoryRows.draftVersion(binding.type())) {
      return Op.done(Optional.empty());
    }
    return RowReads.one(
            session, name("version"), HistoryRows.key(binding, binding.id(key), version), true)
        .map(
            row ->
                row.filter(stored -> !session.isExpired(stored))
                    .map(stored -> HistoryRows.read(binding, stored)));
  }

  Op<Optional<HistoryEntry<T>>> newest(K key) {
    return LatestVersions.newest(session, binding, binding.id(key))
        .map(newest -> newest.map(row -> HistoryRows.read(binding, row)));
  }

  Op<T> putDraft(T value) {
    Map<String, AttributeValue> attributes = binding.write(value);
    return new Draft(session, binding, attributes, name("putDraft"))
        .put(attributes)
        .map(binding::readValue);
  }

  Op<T> updateDraft(K key, Consumer<U> changes) {
    return new Draft(session, binding, binding.id(key), name("updateDraft"))
        .update(binding.changes(changes))
        .map(binding::readValue);
  }

  Op<T> commitDraft(K key) {
    return new Draft(session, binding, binding.id(key), name("commitDraft"))
        .commit()
        .map(binding::readValue);
  }

  Op<Op.Nothing> discardDraft(K key) {
    return new Draft(session, binding, binding.id(key), name("discardDraft")).discard();
  }

  private Op<T> store(String verb, Write.Kind kind, T value) {
    Step step = Step.of(kind, binding.write(value));
    return storesAsGiven ? commit(verb, step).run().map(done -> value) : valueAfter(verb, step);
  }

  private Op<T> valueAfter(String verb, Step step) {
    return commit(verb, step)
        .runForValue()
        .map(value -> binding.readValue(binding.asSeenBy(step.attributes(), value)));
  }

  /**
   * A tenant's table refuses it whole, where it would otherwise stop at a listing after its first
   * write.
   */
  private NodeWork nodeWork(String verb, K key, List<Relation> listed) {
    listed.forEach(at -> session.guard().requireOwn(name(verb), binding.type(), at.child()));
    return new NodeWork(session, binding, binding.id(key), name(verb));
  }

  private Step deletion(K key) {
    return Step.of(Write.Kind.DELETE, binding.id(key));
  }

  private Commit commit(String verb, Step step) {
    return new Commit(session, name(verb)).add(binding, step);
  }

  private String name(String verb) {
    return binding.type().name() + "." + verb;
  }
}
