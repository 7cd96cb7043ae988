package dev.dynaloom.acceptance.repair;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsResponse;

/** A read-only table that computes its rows, so that only the code under test takes memory. */
final class ComputedTable implements DynamoDbClient {
  private final long size;
  private final LongFunction<Map<String, AttributeValue>> rowAt;
  private final AtomicInteger inFlight = new AtomicInteger();
  final AtomicInteger mostInFlight = new AtomicInteger();
  Duration latency = Duration.ZERO;

  /** Row n has the keys {@code type#n}. */
  ComputedTable(long size, String type, LongFunction<Map<String, AttributeValue>> attributes) {
    this.size = size;
    this.rowAt =
        id -> {
          Map<String, AttributeValue> row = new HashMap<>(attributes.apply(id));
          row.put("PK", AttributeValue.fromS(type + "#" + id));
          row.put("SK", AttributeValue.fromS(type + "#" + id));
          row.put("_type", AttributeValue.fromS(type));
          row.put("id", AttributeValue.fromN(Long.toString(id)));
          return row;
        };
  }

  @Override
  public ScanResponse scan(ScanRequest request) {
    long first =
        request.hasExclusiveStartKey()
            ? idIn(request.exclusiveStartKey()) + request.totalSegments()
            : request.segment();
    List<Map<String, AttributeValue>> page =
        LongStream.iterate(first, id -> id < size, id -> id + request.totalSegments())
            .limit(request.limit())
            .mapToObj(rowAt)
            .toList();
    return answer(
        ScanResponse.builder()
            .items(page)
            .lastEvaluatedKey(page.size() < request.limit() ? null : page.get(page.size() - 1))
            .build());
  }

  @Override
  public GetItemResponse getItem(GetItemRequest request) {
    return answer(GetItemResponse.builder().item(row(request.key())).build());
  }

  @Override
  public BatchGetItemResponse batchGetItem(BatchGetItemRequest request) {
    Map<String, List<Map<String, AttributeValue>>> found = new HashMap<>();
    request
        .requestItems()
        .forEach(
            (table, asked) ->
                found.put(
                    table,
                    asked.keys().stream().map(this::row).filter(row -> !row.isEmpty()).toList()));
    return answer(BatchGetItemResponse.builder().responses(found).build());
  }

  @Override
  public TransactGetItemsResponse transactGetItems(TransactGetItemsRequest request) {
    return answer(
        TransactGetItemsResponse.builder()
            .responses(
                request.transactItems().stream()
                    .map(item -> ItemResponse.builder().item(row(item.get().key())).build())
                    .toList())
            .build());
  }

  @Override
  public String serviceName() {
    return SERVICE_NAME;
  }

  @Override
  public void close() {}

  private Map<String, AttributeValue> row(Map<String, AttributeValue> key) {
    return key.get("PK").s().startsWith("_") ? Map.of() : rowAt.apply(idIn(key));
  }

  private static long idIn(Map<String, AttributeValue> key) {
    String text = key.get("PK").s();
    return Long.parseLong(text.substring(text.indexOf('#') + 1));
  }

  private <R> R answer(R response) {
    mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    LockSupport.parkNanos(latency.toNanos());
    inFlight.decrementAndGet();
    return response;
  }
}
