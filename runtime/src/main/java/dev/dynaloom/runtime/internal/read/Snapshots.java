package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads values of any types in one transaction. */
public final class Snapshots {
  private static final int MAX_KEYS = 100;

  private Snapshots() {}

  public static Op<Snapshot> read(Session session, Collection<? extends ItemKey<?>> keys) {
    Map<ItemKey<?>, RowKey> rowKeys = new LinkedHashMap<>();
    keys.forEach(key -> rowKeys.put(key, rowKey(session, key)));
    if (rowKeys.size() > MAX_KEYS) {
      throw new TooLargeException(
          "A snapshot takes "
              + MAX_KEYS
              + " keys, not "
              + rowKeys.size()
              + ". getAll takes any number");
    }
    List<Binding> types =
        rowKeys.keySet().stream().<Binding>map(session.schema()::bindingOf).distinct().toList();
    return LateTotals.beforeEach(
            session, types, totals -> totals.beforeReading("snapshot", List.of()))
        .then(
            ready -> RowReads.snapshot(session, "snapshot", new LinkedHashSet<>(rowKeys.values())))
        .map(
            rows -> {
              Map<ItemKey<?>, Optional<?>> values = new HashMap<>();
              rowKeys.forEach(
                  (key, rowKey) ->
                      values.put(
                          key,
                          Optional.ofNullable(rows.get(rowKey))
                              .flatMap(row -> valueOf(session, key, row))));
              return Snapshot.of(values);
            });
  }

  private static <T> RowKey rowKey(Session session, ItemKey<T> key) {
    return session.schema().bindingOf(key).rowKey(key);
  }

  private static <T> Optional<T> valueOf(
      Session session, ItemKey<T> key, Map<String, AttributeValue> row) {
    return ValueReads.of(session, session.schema().bindingOf(key)).valueOf(row);
  }
}
