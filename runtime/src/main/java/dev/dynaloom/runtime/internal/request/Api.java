package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.internal.op.Op;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.CreateTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateTableResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateTimeToLiveRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateTimeToLiveResponse;

/** One DynamoDB operation, on either client. */
public record Api<Q extends DynamoDbRequest, R>(
    String name,
    BiFunction<DynamoDbClient, Q, R> blocking,
    BiFunction<DynamoDbAsyncClient, Q, CompletableFuture<R>> async,
    Function<R, List<ConsumedCapacity>> capacity,
    Function<R, Rows> rows) {

  /** How many rows a read found, and how many of them passed its filter. */
  public record Rows(int read, int returned) {
    static final Rows NONE = found(0);

    /** A read by key has no filter. */
    public static Rows found(int rows) {
      return new Rows(rows, rows);
    }

    /** A stub may leave the counts out. */
    static Rows counted(@Nullable Integer scanned, @Nullable Integer count, int items) {
      int returned = Objects.requireNonNullElse(count, items);
      return new Rows(Objects.requireNonNullElse(scanned, returned), returned);
    }
  }

  /** An operation that reads no rows. */
  public Api(
      String name,
      BiFunction<DynamoDbClient, Q, R> blocking,
      BiFunction<DynamoDbAsyncClient, Q, CompletableFuture<R>> async,
      Function<R, List<ConsumedCapacity>> capacity) {
    this(name, blocking, async, capacity, response -> Rows.NONE);
  }

  public static final Api<GetItemRequest, GetItemResponse> GET_ITEM =
      new Api<>(
          "GetItem",
          DynamoDbClient::getItem,
          DynamoDbAsyncClient::getItem,
          response -> listOf(response.consumedCapacity()),
          response -> Rows.found(response.item().isEmpty() ? 0 : 1));

  public static final Api<PutItemRequest, PutItemResponse> PUT_ITEM =
      new Api<>(
          "PutItem",
          DynamoDbClient::putItem,
          DynamoDbAsyncClient::putItem,
          response -> listOf(response.consumedCapacity()));

  public static final Api<UpdateItemRequest, UpdateItemResponse> UPDATE_ITEM =
      new Api<>(
          "UpdateItem",
          DynamoDbClient::updateItem,
          DynamoDbAsyncClient::updateItem,
          response -> listOf(response.consumedCapacity()));

  public static final Api<DeleteItemRequest, DeleteItemResponse> DELETE_ITEM =
      new Api<>(
          "DeleteItem",
          DynamoDbClient::deleteItem,
          DynamoDbAsyncClient::deleteItem,
          response -> listOf(response.consumedCapacity()));

  public static final Api<QueryRequest, QueryResponse> QUERY =
      new Api<>(
          "Query",
          DynamoDbClient::query,
          DynamoDbAsyncClient::query,
          response -> listOf(response.consumedCapacity()),
          response ->
              Rows.counted(response.scannedCount(), response.count(), response.items().size()));

  public static final Api<ScanRequest, ScanResponse> SCAN =
      new Api<>(
          "Scan",
          DynamoDbClient::scan,
          DynamoDbAsyncClient::scan,
          response -> listOf(response.consumedCapacity()),
          response ->
              Rows.counted(response.scannedCount(), response.count(), response.items().size()));

  public static final Api<BatchGetItemRequest, BatchGetItemResponse> BATCH_GET_ITEM =
      new Api<>(
          "BatchGetItem",
          DynamoDbClient::batchGetItem,
          DynamoDbAsyncClient::batchGetItem,
          BatchGetItemResponse::consumedCapacity,
          response ->
              Rows.found(response.responses().values().stream().mapToInt(List::size).sum()));

  public static final Api<TransactGetItemsRequest, TransactGetItemsResponse> TRANSACT_GET_ITEMS =
      new Api<>(
          "TransactGetItems",
          DynamoDbClient::transactGetItems,
          DynamoDbAsyncClient::transactGetItems,
          TransactGetItemsResponse::consumedCapacity,
          response ->
              Rows.found(
                  (int)
                      response.responses().stream()
                          .filter(each -> each != null && !each.item().isEmpty())
                          .count()));

  public static final Api<TransactWriteItemsRequest, TransactWriteItemsResponse>
      TRANSACT_WRITE_ITEMS =
          new Api<>(
              "TransactWriteItems",
              DynamoDbClient::transactWriteItems,
              DynamoDbAsyncClient::transactWriteItems,
              TransactWriteItemsResponse::consumedCapacity);

  public static final Api<CreateTableRequest, CreateTableResponse> CREATE_TABLE =
      free("CreateTable", DynamoDbClient::createTable, DynamoDbAsyncClient::createTable);

  public static final Api<DescribeTableRequest, DescribeTableResponse> DESCRIBE_TABLE =
      free("DescribeTable", DynamoDbClient::describeTable, DynamoDbAsyncClient::describeTable);

  public static final Api<UpdateTableRequest, UpdateTableResponse> UPDATE_TABLE =
      free("UpdateTable", DynamoDbClient::updateTable, DynamoDbAsyncClient::updateTable);

  public static final Api<DescribeTimeToLiveRequest, DescribeTimeToLiveResponse>
      DESCRIBE_TIME_TO_LIVE =
          free(
              "DescribeTimeToLive",
              DynamoDbClient::describeTimeToLive,
              DynamoDbAsyncClient::describeTimeToLive);

  public static final Api<UpdateTimeToLiveRequest, UpdateTimeToLiveResponse> UPDATE_TIME_TO_LIVE =
      free(
          "UpdateTimeToLive",
          DynamoDbClient::updateTimeToLive,
          DynamoDbAsyncClient::updateTimeToLive);

  /** Where the call has no deadline as a whole, the timeout bounds this request alone. */
  Op<R> call(Q request, @Nullable Duration timeout) {
    if (timeout == null) {
      return new Op.Call<>(
          (client, none) -> blocking.apply(client, request),
          (client, none) -> async.apply(client, request));
    }
    return new Op.Call<>(
        (client, deadline) ->
            new TimedRequest(deadline, timeout)
                .send(request, timed -> blocking.apply(client, timed)),
        (client, deadline) ->
            new TimedRequest(deadline, timeout)
                .sendAsync(request, timed -> async.apply(client, timed)));
  }

  private static List<ConsumedCapacity> listOf(@Nullable ConsumedCapacity capacity) {
    return capacity == null ? List.of() : List.of(capacity);
  }

  private static <Q extends DynamoDbRequest, R> Api<Q, R> free(
      String name,
      BiFunction<DynamoDbClient, Q, R> blocking,
      BiFunction<DynamoDbAsyncClient, Q, CompletableFuture<R>> async) {
    return new Api<>(name, blocking, async, response -> List.of());
  }
}
