package dev.dynaloom.acceptance.report;

import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** What makes a write send other requests than it usually does. */
final class Mishaps {
  static final Interceptor NONE = (request, engine) -> engine.apply(request);

  /** Loses the answer to each plain update and delete, after which the code looks at the row. */
  static final Interceptor LOST_ANSWERS =
      (request, engine) -> {
        DynamoDbResponse response = engine.apply(request);
        if (request instanceof UpdateItemRequest || request instanceof DeleteItemRequest) {
          throw SdkClientException.create("Connection reset", new IOException());
        }
        return response;
      };

  private Mishaps() {}

  /**
   * Refuses two of every three writes, as if rivals had just written their rows. A transaction is
   * refused for some of the rows that have a condition, which are counted from 0.
   */
  static Interceptor lostRaces(Sandbox sandbox, IntPredicate rows) {
    AtomicInteger writes = new AtomicInteger();
    return (request, engine) -> {
      if (request instanceof TransactWriteItemsRequest transaction) {
        if (writes.incrementAndGet() % 3 != 0) {
          throw cancelled(sandbox, transaction, rows);
        }
      } else if (hasCondition(request) && writes.incrementAndGet() % 3 != 0) {
        throw ConditionalCheckFailedException.builder().item(stored(sandbox, request)).build();
      }
      return engine.apply(request);
    };
  }

  /** Lets a rival act just before the transaction of that number, counted from 1. */
  static Interceptor beforeTransaction(int number, Runnable rival) {
    AtomicInteger transactions = new AtomicInteger();
    return (request, engine) -> {
      if (request instanceof TransactWriteItemsRequest
          && transactions.incrementAndGet() == number) {
        rival.run();
      }
      return engine.apply(request);
    };
  }

  private static TransactionCanceledException cancelled(
      Sandbox sandbox, TransactWriteItemsRequest transaction, IntPredicate rows) {
    List<CancellationReason> reasons = new ArrayList<>();
    int conditioned = 0;
    for (TransactWriteItem item : transaction.transactItems()) {
      SdkPojo action =
          Stream.<SdkPojo>of(item.put(), item.update(), item.delete(), item.conditionCheck())
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow();
      CancellationReason.Builder reason = CancellationReason.builder().code("None");
      if (hasCondition(action) && rows.test(conditioned++)) {
        reason.code("ConditionalCheckFailed").item(stored(sandbox, action));
      }
      reasons.add(reason.build());
    }
    return TransactionCanceledException.builder().cancellationReasons(reasons).build();
  }

  private static boolean hasCondition(SdkPojo write) {
    return field(write, "ConditionExpression") != null;
  }

  private static Map<String, AttributeValue> stored(Sandbox sandbox, SdkPojo write) {
    Map<?, ?> row =
        (Map<?, ?>) Objects.requireNonNullElse(field(write, "Key"), field(write, "Item"));
    Map<String, AttributeValue> key =
        Map.of("PK", (AttributeValue) row.get("PK"), "SK", (AttributeValue) row.get("SK"));
    return sandbox.rawClient().getItem(get -> get.tableName(sandbox.name()).key(key)).item();
  }

  private static Object field(SdkPojo request, String name) {
    return request.sdkFields().stream()
        .filter(field -> field.memberName().equals(name))
        .findFirst()
        .<Object>map(field -> field.getValueOrDefault(request))
        .orElse(null);
  }
}
