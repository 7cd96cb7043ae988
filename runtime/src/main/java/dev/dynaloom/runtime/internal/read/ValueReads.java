package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads values of one type by their keys. Expired rows and those of other types count as absent.
 */
public final class ValueReads<T, K extends ItemKey<?>> {
  private final Session session;
  private final TypedBinding<?, K, ?, ?> binding;
  private final LateTotals totals;
  private final String type;
  private final List<String> attributes;
  private final Function<Map<String, AttributeValue>, T> reader;

  /** Asks for these attributes, or all if none. They must include the keys, kind and expiry. */
  public ValueReads(
      Session session,
      TypedBinding<?, K, ?, ?> binding,
      List<String> attributes,
      Function<Map<String, AttributeValue>, T> reader) {
    this.session = session;
    this.binding = binding;
    this.totals = new LateTotals(session, binding);
    this.type = binding.type().name();
    this.attributes = attributes;
    this.reader = reader;
  }

  public static <T, K extends ItemKey<T>> ValueReads<T, K> of(
      Session session, TypedBinding<T, K, ?, ?> binding) {
    return new ValueReads<>(session, binding, List.of(), binding.mapping()::read);
  }

  public Op<Optional<T>> get(K key, boolean consistent) {
    String name = type + ".get";
    RowKey rowKey = binding.rowKey(key);
    return totals
        .beforeReading(name, attributes)
        .then(
            ready ->
                RowReads.one(session, name, rowKey, new RowReads.Wanted(consistent, attributes)))
        .map(row -> row.flatMap(this::valueOf));
  }

  public Op<Map<K, T>> getAll(Collection<? extends K> keys) {

    List<K> distinct = new ArrayList<>(new LinkedHashSet<K>(keys));
    // A key that cannot be one fails the call before anything is sent.
    IdentityHashMap<K, RowKey> first =
        new IdentityHashMap<>(Math.min(distinct.size(), RowReads.MAX_BATCH));
    for (K key : distinct) {
      RowKey rowKey = binding.rowKey(key);
      session.guard().requireOwn(rowKey);
      // Those of later batches are made again, so that a million are not held at once.
      if (first.size() < RowReads.MAX_BATCH) {
        first.put(key, rowKey);
      }
    }
    Function<K, RowKey> rowKeyOf =
        key -> {
          RowKey made = first.get(key);
          return made != null ? made : binding.rowKey(key);
        };
    String name = type + ".getAll";
    Op<Map<K, T>> read =
        Op.defer(
            () ->
                new BulkRead<K, T>(
                        session,
                        name,
                        new RowReads.Wanted(false, attributes),
                        rowKeyOf,
                        this::valueOf)
                    .run(distinct));
    return totals.beforeReading(name, attributes).then(ready -> read);
  }

  /** Reads the guard of a unique value, then its owner. */
  public Op<Optional<T>> getBy(String name, String guardKind, Map<String, AttributeValue> values) {
    RowLayout guard = binding.type().row(guardKind);
    RowKey key = binding.keyAt(guard.key(), values);
    session.guard().requireOwn(name, binding.type(), guard, key);
    return session
        .backfills()
        .require(name, guard.since() == 0 ? Map.of() : Map.of(type, guard.since()))
        .then(complete -> totals.beforeReading(name, attributes))
        .then(ready -> RowReads.one(session, name, key, true))
        .then(
            claim -> {
              List<RowKey> owner =
                  session
                      .schema()
                      .keysIn(claim.map(row -> row.get(Bookkeeping.OWNER)).orElse(null));
              return owner.isEmpty()
                  ? Op.done(Optional.<T>empty())
                  : ownerIfStill(name, guard, key, owner.get(0), claim.get(), values);
            });
  }

  public Op<EdgeCounts> edgeCounts(K key) {
    String name = type + ".edgeCounts";
    return session
        .backfills()
        .requireCounted(name, binding.type())
        .then(counted -> RowReads.one(session, name, binding.rowKey(key), true))
        .map(
            stored -> {
              Map<String, AttributeValue> row =
                  stored.orElseThrow(
                      () ->
                          new NotFoundException(
                              key, binding.describe(binding.id(key)) + " does not exist"));
              return new EdgeCounts(
                  AttributeValues.count(row, Bookkeeping.EDGES),
                  counts(row, Reference.Side.FROM),
                  counts(row, Reference.Side.TO),
                  counts(row, Reference.Side.VIA));
            });
  }

  public Optional<T> valueOf(Map<String, AttributeValue> row) {

    return binding.owns(row) && !session.isExpired(row)
        ? Optional.of(
            binding.read(
                totals.hiddenIn(
                    attributes.isEmpty()
                        ? binding.upgraded(row)
                        : binding.upgraded(row, attributes)),
                reader))
        : Optional.empty();
  }

  /** If the owner has given the value up between the two reads, another may hold it by now. */
  private Op<Optional<T>> ownerIfStill(
      String name,
      RowLayout guard,
      RowKey key,
      RowKey owner,
      Map<String, AttributeValue> claim,
      Map<String, AttributeValue> values) {
    return RowReads.one(session, name, owner, true)
        .then(
            stored -> {
              if (stored.isPresent()
                  && (!binding.owns(stored.get())
                      || key.equals(
                          binding
                              .rows()
                              .keyOf(
                                  guard,
                                  SdkForm.INSTANCE.values(
                                      binding.completeNarrow(stored.get())))))) {
                return Op.done(valueOf(stored.get()));
              }
              return RowReads.one(session, name, key, true)
                  .then(
                      now ->
                          now.isEmpty() || now.get().equals(claim)
                              ? Op.done(Optional.<T>empty())
                              : getBy(name, guard.kind(), values));
            });
  }

  private Map<Class<?>, Long> counts(Map<String, AttributeValue> row, Reference.Side side) {
    Map<Class<?>, Long> counts = new HashMap<>();
    for (Relation at : binding.counters()) {
      if (at.reference().side() == side) {
        counts.put(
            session.schema().binding(at.child().name()).mapping().javaType(),
            AttributeValues.count(row, at.counter()));
      }
    }
    return counts;
  }
}
