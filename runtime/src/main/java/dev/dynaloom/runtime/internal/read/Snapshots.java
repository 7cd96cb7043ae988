package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.LimitExceededException;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;

/** Reads values of any types in one transaction. */
public final class Snapshots {
  private static final int MAX_KEYS = 100;

  private Snapshots() {}

  public static Op<Snapshot> read(Session session, Collection<? extends ItemKey<?>> keys) {
    Map<RowKey, List<ItemKey<?>>> byRow = new LinkedHashMap<>();
    for (ItemKey<?> key : keys) {
      byRow.computeIfAbsent(rowKey(session, key), row -> new ArrayList<>()).add(key);
    }
    if (byRow.size() > MAX_KEYS) {
      throw new LimitExceededException(
          "A snapshot takes "
              + MAX_KEYS
              + " keys, not "
              + byRow.size()
              + ". getAll takes any number");
    }
    if (byRow.isEmpty()) {
      return Op.done(Snapshot.of(Map.of()));
    }
    List<TransactGetItem> gets =
        byRow.keySet().stream()
            .map(
                key ->
                    TransactGetItem.builder()
                        .get(
                            get ->
                                get.tableName(session.table())
                                    .key(session.schema().attributesOf(key)))
                        .build())
            .toList();
    TransactGetItemsRequest request =
        TransactGetItemsRequest.builder()
            .transactItems(gets)
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return session
        .requests()
        .send("snapshot", Api.TRANSACT_GET_ITEMS, request)
        .map(
            response -> {
              Map<ItemKey<?>, Optional<?>> values = new HashMap<>();
              keys.forEach(key -> values.put(key, Optional.empty()));
              for (ItemResponse answer : response.responses()) {
                if (answer != null && !answer.item().isEmpty()) {
                  byRow
                      .getOrDefault(session.schema().keyOf(answer.item()), List.of())
                      .forEach(key -> values.put(key, valueOf(session, key, answer.item())));
                }
              }
              return Snapshot.of(values);
            });
  }

  private static <T> RowKey rowKey(Session session, ItemKey<T> key) {
    return session.schema().bindingOf(key).rowKey(key);
  }

  private static <T> Optional<T> valueOf(
      Session session, ItemKey<T> key, Map<String, AttributeValue> row) {
    return new ValueReads<>(session, session.schema().bindingOf(key)).valueOf(row);
  }
}
