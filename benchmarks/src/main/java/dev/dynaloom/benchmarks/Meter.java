package dev.dynaloom.benchmarks;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Works out what requests cost by DynamoDB's published rules, from the requests and the rows before
 * and after, since the engine's own figures are not DynamoDB's.
 */
final class Meter implements Interceptor {
  private static final int READ_UNIT = 4096;
  private static final int WRITE_UNIT = 1024;

  private final Sandbox sandbox;
  private final Projection projection;
  private int requests;
  private double readUnits;
  private long writeUnits;

  /** The bytes are what the call added to the table, in all and as bookkeeping. */
  record Cost(int requests, double readUnits, long writeUnits, long bytes, long bookkeepingBytes) {}

  Meter(Sandbox sandbox) {
    this.sandbox = sandbox;
    this.projection =
        sandbox
            .rawClient()
            .describeTable(table -> table.tableName(sandbox.name()))
            .table()
            .globalSecondaryIndexes()
            .get(0)
            .projection();
  }

  Cost of(Runnable call) {
    requests = 0;
    readUnits = 0;
    writeUnits = 0;
    long bytes = storedBytes(name -> true);
    long bookkeeping = storedBytes(Bookkeeping::isOurs);
    call.run();
    return new Cost(
        requests,
        readUnits,
        writeUnits,
        storedBytes(name -> true) - bytes,
        storedBytes(Bookkeeping::isOurs) - bookkeeping);
  }

  @Override
  public DynamoDbResponse intercept(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    requests++;
    Map<List<AttributeValue>, Map<String, AttributeValue>> before = rows();
    DynamoDbResponse response = engine.apply(request);
    if (request instanceof GetItemRequest get) {
      read(size(((GetItemResponse) response).item()), get.consistentRead());
    } else if (request instanceof QueryRequest query) {
      read(
          ((QueryResponse) response).items().stream().mapToInt(Meter::size).sum(),
          query.consistentRead());
    } else if (request instanceof BatchGetItemRequest batch) {
      batch
          .requestItems()
          .values()
          .forEach(
              asked ->
                  asked
                      .keys()
                      .forEach(
                          key ->
                              read(
                                  size(before.getOrDefault(keyOf(key), Map.of())),
                                  asked.consistentRead())));
    } else {
      Map<List<AttributeValue>, Map<String, AttributeValue>> after = rows();
      int price = request instanceof TransactWriteItemsRequest ? 2 : 1;
      written(request)
          .forEach(
              row ->
                  write(
                      before.getOrDefault(keyOf(row), Map.of()),
                      after.getOrDefault(keyOf(row), Map.of()),
                      price));
    }
    return response;
  }

  private void read(int bytes, @Nullable Boolean consistent) {
    readUnits += units(bytes, READ_UNIT) * (Boolean.TRUE.equals(consistent) ? 1 : 0.5);
  }

  /** The one index takes a write for an entry to enter, leave or change, and two to move. */
  private void write(
      Map<String, AttributeValue> before, Map<String, AttributeValue> after, int price) {
    int units = units(Math.max(size(before), size(after)), WRITE_UNIT);
    Set<List<AttributeValue>> entries =
        Stream.of(before, after)
            .filter(row -> row.containsKey("GSI1PK"))
            .map(row -> Arrays.asList(row.get("GSI1PK"), row.get("GSI1SK")))
            .collect(Collectors.toSet());
    boolean changed = entries.size() > 1 || !projected(before).equals(projected(after));
    writeUnits += (long) units * (price + (changed ? entries.size() : 0));
  }

  private Map<String, AttributeValue> projected(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> entry = new HashMap<>(row);
    if (projection.projectionType() != ProjectionType.ALL) {
      entry
          .keySet()
          .removeIf(
              name -> !name.startsWith("GSI1") && !projection.nonKeyAttributes().contains(name));
    }
    return entry;
  }

  private static List<Map<String, AttributeValue>> written(DynamoDbRequest request) {
    if (request instanceof TransactWriteItemsRequest transaction) {
      return transaction.transactItems().stream()
          .map(
              action ->
                  action.put() != null
                      ? action.put().item()
                      : action.update() != null
                          ? action.update().key()
                          : action.delete() != null
                              ? action.delete().key()
                              : action.conditionCheck().key())
          .toList();
    }
    return List.of(
        request instanceof PutItemRequest put
            ? put.item()
            : request instanceof UpdateItemRequest update
                ? update.key()
                : ((DeleteItemRequest) request).key());
  }

  private Map<List<AttributeValue>, Map<String, AttributeValue>> rows() {
    return sandbox.rows().stream().collect(Collectors.toMap(Meter::keyOf, row -> row));
  }

  private long storedBytes(Predicate<String> names) {
    return sandbox.rows().stream()
        .flatMap(row -> row.entrySet().stream())
        .filter(entry -> names.test(entry.getKey()))
        .mapToLong(entry -> size(Map.of(entry.getKey(), entry.getValue())))
        .sum();
  }

  private static List<AttributeValue> keyOf(Map<String, AttributeValue> row) {
    return Arrays.asList(row.get("PK"), row.get("SK"));
  }

  private static int size(Map<String, AttributeValue> row) {
    return ItemSize.of(row, SdkForm.INSTANCE);
  }

  private static int units(int bytes, int unit) {
    return Math.max(1, (bytes + unit - 1) / unit);
  }
}
