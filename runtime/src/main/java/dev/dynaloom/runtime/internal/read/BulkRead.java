package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads any number of values by key. Each response becomes values at once, since its rows take many
 * times their memory. An instance runs once.
 */
final class BulkRead<K extends ItemKey<?>, V> {
  private final Session session;
  private final String name;
  private final RowReads.Wanted wanted;
  private final Function<K, RowKey> rowKeyOf;
  private final Function<Map<String, AttributeValue>, Optional<V>> valueOf;
  private final UnreadableRows unreadable;
  private final Map<K, RuntimeException> failures = new ConcurrentHashMap<>();

  /** The failure that every further request would meet too. */
  private volatile @Nullable RuntimeException stop;

  BulkRead(
      Session session,
      String name,
      RowReads.Wanted wanted,
      Function<K, RowKey> rowKeyOf,
      Function<Map<String, AttributeValue>, Optional<V>> valueOf) {
    this.session = session;
    this.name = name;
    this.wanted = wanted;
    this.rowKeyOf = rowKeyOf;
    this.valueOf = valueOf;
    this.unreadable = UnreadableRows.forCaller(session);
  }

  /** The keys are distinct. */
  Op<Map<K, V>> run(List<K> keys) {
    return Op.each(
            RowReads.chunks(keys, RowReads.MAX_BATCH), session.options().parallelism(), this::read)
        .map(
            chunks -> {
              if (!failures.isEmpty()) {
                throw new BatchException(failuresInOrder(keys));
              }
              return Collections.unmodifiableMap(joined(chunks));
            });
  }

  private Op<Map<K, V>> read(List<K> keys) {
    RuntimeException stopped = stop;
    if (stopped != null) {
      keys.forEach(key -> failures.put(key, stopped));
      return Op.done(new LinkedHashMap<>());
    }
    List<RowKey> rowKeys = new ArrayList<>(keys.size());
    // Both ways round, a symmetric edge has one row.
    Set<RowKey> distinct = new LinkedHashSet<>(2 * keys.size());
    for (K key : keys) {
      RowKey rowKey = rowKeyOf.apply(key);
      rowKeys.add(rowKey);
      distinct.add(rowKey);
    }
    return RowReads.batch(session, name, List.copyOf(distinct), wanted)
        .map(
            batch -> {
              Map<K, V> values = new LinkedHashMap<>(2 * keys.size());
              for (int i = 0; i < keys.size(); i++) {
                take(keys.get(i), rowKeys.get(i), batch, values);
              }
              return values;
            });
  }

  private void take(K key, RowKey rowKey, RowReads.Batch batch, Map<K, V> values) {
    Optional.ofNullable(batch.rows().get(rowKey))
        .map(row -> unreadable.<V>read(row, stored -> valueOf.apply(stored).orElse(null)))
        .ifPresent(value -> values.put(key, value));
    RuntimeException failure = batch.failures().get(rowKey);
    if (failure != null) {
      failures.put(key, failure);
      if (Failures.endsTheCall(failure)) {
        stop = failure;
      }
    }
  }

  /** Empties the later chunks as it goes, so that no entry is held twice. */
  private Map<K, V> joined(List<Map<K, V>> chunks) {
    Map<K, V> all = chunks.isEmpty() ? new LinkedHashMap<>() : chunks.get(0);
    for (int i = 1; i < chunks.size(); i++) {
      all.putAll(chunks.get(i));
      chunks.get(i).clear();
    }
    return all;
  }

  private Map<K, RuntimeException> failuresInOrder(List<K> keys) {
    Map<K, RuntimeException> ordered = new LinkedHashMap<>();
    for (K key : keys) {
      RuntimeException failure = failures.get(key);
      if (failure != null) {
        ordered.put(key, failure);
      }
    }
    return ordered;
  }
}
