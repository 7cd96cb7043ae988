package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Replaces one of our own rows, on condition that it is as it was read. Null is no row. */
record Swap(
    RowKey key,
    @Nullable Map<String, AttributeValue> before,
    @Nullable Map<String, AttributeValue> after) {

  static Op<Op.Nothing> send(Session session, Attempts attempts, List<Swap> swaps) {
    String unique = UUID.randomUUID().toString();
    AttributeValue rev = AttributeValues.string(unique.substring(unique.lastIndexOf('-') + 1));
    TransactWriteItemsRequest request =
        TransactWriteItemsRequest.builder()
            .transactItems(swaps.stream().map(swap -> swap.action(session, rev)).toList())
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return attempts.send(Api.TRANSACT_WRITE_ITEMS, request).discard();
  }

  /** Gives false if someone else has changed one of the rows. */
  static Op<Boolean> unlessChanged(Session session, String name, List<Swap> swaps) {
    return Op.defer(() -> unlessChanged(session, new Attempts(session.requests(), name), swaps));
  }

  private static Op<Boolean> unlessChanged(Session session, Attempts attempts, List<Swap> swaps) {
    return send(session, attempts, swaps)
        .then(
            sent -> Op.done(true),
            failure -> {
              if (isLostRace(failure)) {
                return Op.done(false);
              }
              if (!Failures.isTurnedAway(failure)) {
                throw failure;
              }
              return attempts
                  .backOffOrGiveUp(failure)
                  .then(waited -> unlessChanged(session, attempts, swaps));
            });
  }

  static boolean isLostRace(RuntimeException failure) {
    return failure instanceof TransactionCanceledException cancelled
        && cancelled.cancellationReasons().stream()
            .anyMatch(reason -> "ConditionalCheckFailed".equals(reason.code()));
  }

  private TransactWriteItem action(Session session, AttributeValue rev) {
    Placeholders placeholders = new Placeholders();
    String condition =
        Expr.is(Bookkeeping.REV, before == null ? null : before.get(Bookkeeping.REV))
            .render(placeholders);
    if (after == null) {
      return TransactWriteItem.builder()
          .delete(
              delete ->
                  delete
                      .tableName(session.table())
                      .key(session.schema().attributesOf(key))
                      .conditionExpression(condition)
                      .expressionAttributeNames(placeholders.names())
                      .expressionAttributeValues(placeholders.values()))
          .build();
    }
    Map<String, AttributeValue> row = new HashMap<>(after);
    // A row that is only vouched for keeps its _rev, so that it can vouch again.
    if (!after.equals(before)) {
      row.put(Bookkeeping.REV, rev);
    }
    return TransactWriteItem.builder()
        .put(
            put ->
                put.tableName(session.table())
                    .item(row)
                    .conditionExpression(condition)
                    .expressionAttributeNames(placeholders.names())
                    .expressionAttributeValues(placeholders.values()))
        .build();
  }
}
