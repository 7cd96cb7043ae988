package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private final Map<K, V> values = new ConcurrentHashMap<>();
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

  Op<Map<K, V>> run(List<K> keys) {
    return Op.each(
            RowReads.chunks(keys, RowReads.MAX_BATCH), session.options().parallelism(), this::read)
        .map(
            done -> {
              if (!failures.isEmpty()) {
                throw new BatchException(inOrder(keys, failures));
              }
              return Collections.unmodifiableMap(inOrder(keys, values));
            });
  }

  private Op<Op.Nothing> read(List<K> keys) {
    RuntimeException stopped = stop;
    if (stopped != null) {
      keys.forEach(key -> failures.put(key, stopped));
      return Op.NOTHING;
    }
    // Both ways round, a symmetric edge has one row.
    List<RowKey> rowKeys = keys.stream().map(rowKeyOf).toList();
    return RowReads.batch(session, name, rowKeys.stream().distinct().toList(), wanted)
        .then(
            batch -> {
              for (int i = 0; i < keys.size(); i++) {
                take(keys.get(i), rowKeys.get(i), batch);
              }
              return Op.NOTHING;
            });
  }

  private void take(K key, RowKey rowKey, RowReads.Batch batch) {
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

  private static <K, T> Map<K, T> inOrder(List<K> keys, Map<K, T> found) {
    Map<K, T> ordered = new LinkedHashMap<>();
    for (K key : keys) {
      T entry = found.remove(key);
      if (entry != null) {
        ordered.put(key, entry);
      }
    }
    return ordered;
  }
}
