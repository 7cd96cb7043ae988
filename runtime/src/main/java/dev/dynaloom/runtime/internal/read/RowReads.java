package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.wire.WireRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;

/** Reads rows by their keys, as they are stored: expired ones too. */
public final class RowReads {
  static final int MAX_BATCH = 100;

  private RowReads() {}

  /** How to read, and which attributes; none stands for all. */
  public record Wanted(boolean consistent, List<String> attributes) {
    @Nullable String projection(Placeholders names) {
      return attributes.isEmpty()
          ? null
          : attributes.stream().map(names::name).collect(Collectors.joining(", "));
    }
  }

  /** What a batch read found, and why each key that it could not read is left. */
  record Batch(
      Map<RowKey, Map<String, AttributeValue>> rows, Map<RowKey, RuntimeException> failures) {}

  public static Op<Optional<Map<String, AttributeValue>>> one(
      Session session, String name, RowKey key, boolean consistent) {
    return one(session, name, key, new Wanted(consistent, List.of()));
  }

  static Op<Optional<Map<String, AttributeValue>>> one(
      Session session, String name, RowKey key, Wanted wanted) {
    Placeholders names = new Placeholders();
    GetItemRequest request =
        GetItemRequest.builder()
            .tableName(session.table())
            .key(session.schema().attributesOf(key))
            .consistentRead(wanted.consistent() ? Boolean.TRUE : null)
            .projectionExpression(wanted.projection(names))
            .expressionAttributeNames(names.names())
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return session
        .requests()
        .send(name, Api.GET_ITEM, request)
        .map(
            response ->
                response.hasItem() && !response.item().isEmpty()
                    ? Optional.of(response.item())
                    : Optional.empty());
  }

  /** Returns those of the rows that exist, and fails if any cannot be read. */
  public static Op<Map<RowKey, Map<String, AttributeValue>>> consistent(
      Session session, String name, Collection<RowKey> keys) {
    return consistent(session, name, keys, List.of());
  }

  /** The same with only these attributes, which must include the table's keys; none for all. */
  public static Op<Map<RowKey, Map<String, AttributeValue>>> consistent(
      Session session, String name, Collection<RowKey> keys, List<String> attributes) {
    Wanted wanted = new Wanted(true, attributes);
    if (keys.size() == 1) {
      RowKey key = keys.iterator().next();
      return one(session, name, key, wanted)
          .map(row -> row.isPresent() ? Map.of(key, row.get()) : Map.of());
    }
    return Op.defer(
        () -> {
          Map<RowKey, Map<String, AttributeValue>> rows = new ConcurrentHashMap<>();
          return Op.<List<RowKey>, Op.Nothing>each(
                  chunks(List.copyOf(new LinkedHashSet<>(keys)), MAX_BATCH),
                  session.options().parallelism(),
                  chunk ->
                      batch(session, name, chunk, wanted)
                          .then(
                              batch -> {
                                if (!batch.failures().isEmpty()) {
                                  throw batch.failures().values().iterator().next();
                                }
                                batch
                                    .rows()
                                    .forEach((key, row) -> rows.put(key, WireRow.detached(row)));
                                return Op.NOTHING;
                              }))
              .map(done -> rows);
        });
  }

  /** Reads up to {@link #MAX_BATCH} distinct keys. */
  static Op<Batch> batch(Session session, String name, List<RowKey> keys, Wanted wanted) {
    Batch batch = new Batch(new HashMap<>(2 * keys.size()), new HashMap<>());
    return fetch(session, new Attempts(session.requests(), name), keys, wanted, batch)
        .map(done -> batch);
  }

  public static <T> List<List<T>> chunks(List<T> all, int size) {
    List<List<T>> chunks = new ArrayList<>();
    for (int start = 0; start < all.size(); start += size) {
      chunks.add(all.subList(start, Math.min(all.size(), start + size)));
    }
    return chunks;
  }

  private static Op<Op.Nothing> fetch(
      Session session, Attempts attempts, List<RowKey> keys, Wanted wanted, Batch batch) {
    Placeholders names = new Placeholders();
    KeysAndAttributes asked =
        KeysAndAttributes.builder()
            .keys(keys.stream().map(session.schema()::attributesOf).toList())
            .consistentRead(wanted.consistent() ? Boolean.TRUE : null)
            .projectionExpression(wanted.projection(names))
            .expressionAttributeNames(names.names())
            .build();
    BatchGetItemRequest request =
        BatchGetItemRequest.builder()
            .requestItems(Map.of(session.table(), asked))
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return attempts
        .send(PageApi.BATCH_GET_ITEM, request)
        .then(
            answer -> {
              answer.rows().forEach(row -> batch.rows().put(session.schema().keyOf(row), row));
              List<RowKey> left =
                  answer.response().unprocessedKeys().values().stream()
                      .flatMap(unprocessed -> unprocessed.keys().stream())
                      .map(session.schema()::keyOf)
                      .toList();
              if (left.isEmpty()) {
                return Op.NOTHING;
              }
              if (left.size() < keys.size()) {
                // Progress ends by itself, so it costs no attempt.
                return session
                    .requests()
                    .backOff(0)
                    .then(
                        waited -> fetch(session, attempts, left, wanted, batch),
                        stopped -> leave(left, batch, stopped));
              }
              return again(
                  session,
                  attempts,
                  left,
                  wanted,
                  batch,
                  new DynaloomException("DynamoDB left " + left.size() + " keys unprocessed"));
            },
            failure ->
                Failures.isTurnedAway(failure)
                    ? again(session, attempts, keys, wanted, batch, failure)
                    : leave(keys, batch, session.requests().explained(failure)));
  }

  private static Op<Op.Nothing> again(
      Session session,
      Attempts attempts,
      List<RowKey> keys,
      Wanted wanted,
      Batch batch,
      RuntimeException cause) {
    return attempts.mayRetry()
        ? attempts
            .backOff()
            .then(
                waited -> fetch(session, attempts, keys, wanted, batch),
                stopped -> leave(keys, batch, stopped))
        : leave(keys, batch, attempts.gaveUp(cause));
  }

  /** Returns those of up to 100 rows that exist, as they all were at one moment. */
  public static Op<Map<RowKey, Map<String, AttributeValue>>> snapshot(
      Session session, String name, Set<RowKey> keys) {
    if (keys.size() <= 1) {
      return consistent(session, name, keys);
    }
    List<TransactGetItem> gets =
        keys.stream()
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
        .send(name, Api.TRANSACT_GET_ITEMS, request)
        .map(
            response -> {
              Map<RowKey, Map<String, AttributeValue>> rows = new HashMap<>();
              for (ItemResponse answer : response.responses()) {
                if (answer != null && !answer.item().isEmpty()) {
                  rows.put(session.schema().keyOf(answer.item()), answer.item());
                }
              }
              return rows;
            });
  }

  private static Op<Op.Nothing> leave(List<RowKey> keys, Batch batch, RuntimeException reason) {
    keys.forEach(key -> batch.failures().put(key, reason));
    return Op.NOTHING;
  }
}
