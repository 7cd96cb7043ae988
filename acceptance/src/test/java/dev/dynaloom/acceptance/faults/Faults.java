package dev.dynaloom.acceptance.faults;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** Interceptors that force one race or one fault. */
public final class Faults {
  public static final Predicate<DynamoDbRequest> WRITE =
      request ->
          request instanceof PutItemRequest
              || request instanceof UpdateItemRequest
              || request instanceof DeleteItemRequest
              || request instanceof TransactWriteItemsRequest;
  public static final Predicate<DynamoDbRequest> TRANSACTION =
      TransactWriteItemsRequest.class::isInstance;

  private Faults() {}

  /** Stands for the death of the process: no code expects it. */
  public static final class Crash extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Options without waits between tries. */
  public static TableOptions options(Sandbox sandbox) {
    return TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO);
  }

  /** Picks the nth of some requests, counting from 1. */
  public static Predicate<DynamoDbRequest> nth(int n, Predicate<DynamoDbRequest> among) {
    AtomicInteger seen = new AtomicInteger();
    return request -> among.test(request) && seen.incrementAndGet() == n;
  }

  public static Predicate<DynamoDbRequest> first(Predicate<DynamoDbRequest> among) {
    return nth(1, among);
  }

  /** Lets a rival act just before each of these requests reaches the engine. */
  public static Interceptor before(Predicate<DynamoDbRequest> when, Runnable rival) {
    return (request, engine) -> {
      if (when.test(request)) {
        rival.run();
      }
      return engine.apply(request);
    };
  }

  /** Fails these requests without sending them. */
  public static Interceptor failing(
      Predicate<DynamoDbRequest> when, Function<DynamoDbRequest, RuntimeException> failure) {
    return (request, engine) -> {
      if (when.test(request)) {
        throw failure.apply(request);
      }
      return engine.apply(request);
    };
  }

  /** Applies the first write, lets a rival act, and loses the answer. */
  public static Interceptor losingFirstAnswer(Runnable rival) {
    Predicate<DynamoDbRequest> first = first(WRITE);
    return (request, engine) -> {
      boolean lose = first.test(request);
      DynamoDbResponse response = engine.apply(request);
      if (lose) {
        rival.run();
        throw lostAnswer();
      }
      return response;
    };
  }

  /** Sends nothing from this request on. */
  public static Interceptor crashingAt(Predicate<DynamoDbRequest> when) {
    AtomicBoolean dead = new AtomicBoolean();
    return failing(
        request -> {
          if (when.test(request)) {
            dead.set(true);
          }
          return dead.get();
        },
        request -> new Crash());
  }

  /** The first query that finds rows misses one, as it can while that row's transaction commits. */
  public static Interceptor queryMissingARow() {
    AtomicBoolean missed = new AtomicBoolean();
    return (request, engine) -> {
      DynamoDbResponse response = engine.apply(request);
      return response instanceof QueryResponse page
              && !page.items().isEmpty()
              && !missed.getAndSet(true)
          ? withoutFirstRow(page)
          : response;
    };
  }

  public static QueryResponse withoutFirstRow(QueryResponse response) {
    List<Map<String, AttributeValue>> rows = response.items().stream().skip(1).toList();
    return response.toBuilder().items(rows).count(rows.size()).build();
  }

  /** A request passes {@code outer} first. */
  public static Interceptor chain(Interceptor outer, Interceptor inner) {
    return (request, engine) -> outer.intercept(request, passed -> inner.intercept(passed, engine));
  }

  public static RuntimeException denied(DynamoDbRequest request) {
    return DynamoDbException.builder()
        .statusCode(400)
        .message("Not allowed: " + request.getClass().getSimpleName())
        .awsErrorDetails(AwsErrorDetails.builder().errorCode("AccessDeniedException").build())
        .build();
  }

  public static RuntimeException lostAnswer() {
    return SdkClientException.create(
        "Unable to execute HTTP request", new IOException("Connection reset"));
  }

  /** What DynamoDB answers when another transaction holds one of the request's items. */
  public static RuntimeException conflict(DynamoDbRequest request) {
    return request instanceof TransactWriteItemsRequest transaction
        ? cancelled(transaction, "TransactionConflict")
        : TransactionConflictException.builder()
            .statusCode(400)
            .message("Transaction is ongoing for the item")
            .build();
  }

  public static RuntimeException throttling(DynamoDbRequest request) {
    return request instanceof TransactWriteItemsRequest transaction
        ? cancelled(transaction, "ThrottlingError")
        : ProvisionedThroughputExceededException.builder()
            .statusCode(400)
            .message("Throughput exceeded")
            .build();
  }

  private static RuntimeException cancelled(TransactWriteItemsRequest request, String code) {
    return TransactionCanceledException.builder()
        .statusCode(400)
        .message("Transaction cancelled: " + code)
        .cancellationReasons(
            IntStream.range(0, request.transactItems().size())
                .mapToObj(i -> CancellationReason.builder().code(i == 0 ? code : "None").build())
                .toList())
        .build();
  }
}
