package dev.dynaloom.acceptance.report;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/**
 * What some calls do to a table, as the report counts it.
 *
 * @param reads rows by key, and queries
 * @param writes rows that are written or checked
 * @param entries those of global indexes that are added, changed or removed
 */
record Traffic(double reads, double writes, double entries) {
  static Traffic of(Sandbox sandbox, Runnable calls, Predicate<DynamoDbRequest> counts) {
    Map<List<Object>, Object> before = entries(sandbox);
    sandbox.forgetRequests();
    calls.run();
    Map<List<Object>, Object> after = entries(sandbox);
    int reads = 0;
    int writes = 0;
    for (DynamoDbRequest request : sandbox.requests().stream().filter(counts).toList()) {
      if (request instanceof BatchGetItemRequest batch) {
        reads += batch.requestItems().get(sandbox.name()).keys().size();
      } else if (request instanceof TransactWriteItemsRequest transaction) {
        writes += transaction.transactItems().size();
      } else if (request instanceof GetItemRequest || request instanceof QueryRequest) {
        reads++;
      } else {
        writes++;
      }
    }
    long entries =
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .distinct()
            .filter(key -> !Objects.equals(before.get(key), after.get(key)))
            .count();
    return new Traffic(reads, writes, (double) entries);
  }

  /** From a write's entry in the report: the call's own share, or that of the stream's consumer. */
  static Traffic estimated(JsonObject write, boolean consumer) {
    double[] rows = new double[3];
    for (JsonElement element : write.getAsJsonArray("touches")) {
      JsonObject touch = element.getAsJsonObject();
      if (touch.get("what").getAsString().endsWith("from the stream") == consumer) {
        boolean read = touch.get("action").getAsString().equals("READ");
        rows[read ? 0 : touch.get("index").isJsonNull() ? 1 : 2] += touch.get("rows").getAsDouble();
      }
    }
    return new Traffic(rows[0], rows[1], rows[2]);
  }

  private static Map<List<Object>, Object> entries(Sandbox sandbox) {
    Map<List<Object>, Object> entries = new HashMap<>();
    DynamoDbClient client = sandbox.rawClient();
    for (var index :
        client
            .describeTable(table -> table.tableName(sandbox.name()))
            .table()
            .globalSecondaryIndexes()) {
      client
          .scan(scan -> scan.tableName(sandbox.name()).indexName(index.indexName()))
          .items()
          .forEach(
              row -> entries.put(List.of(index.indexName(), row.get("PK"), row.get("SK")), row));
    }
    return entries;
  }
}
