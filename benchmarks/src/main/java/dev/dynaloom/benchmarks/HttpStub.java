package dev.dynaloom.benchmarks;

import dev.dynaloom.testsupport.JsonBodies;
import dev.dynaloom.testsupport.MemoryHttp;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/**
 * Answers a real SDK client from memory, so that signing and JSON are measured but no network is.
 */
final class HttpStub {
  private HttpStub() {}

  /** The function turns each request's body into its response's. */
  static DynamoDbClient client(UnaryOperator<byte[]> answer) {
    return new MemoryHttp(answer.andThen(MemoryHttp.Reply::of)).client(List.of());
  }

  /** Gives every request this answer, whose checksum is worked out once. */
  static MemoryHttp always(byte[] body) {
    MemoryHttp.Reply reply = MemoryHttp.Reply.of(body);
    return new MemoryHttp(request -> reply);
  }

  /** The response to a get. */
  static byte[] item(Map<String, AttributeValue> row) {
    return JsonBodies.plain(GetItemResponse.builder().item(row).build());
  }

  /** The response to a query or a scan. */
  static byte[] page(
      List<Map<String, AttributeValue>> rows, @Nullable Map<String, AttributeValue> lastKey) {
    return JsonBodies.plain(
        QueryResponse.builder()
            .items(rows)
            .count(rows.size())
            .scannedCount(rows.size())
            .lastEvaluatedKey(lastKey)
            .build());
  }

  /** The response to a batch get. */
  static byte[] batch(String table, List<Map<String, AttributeValue>> rows) {
    return JsonBodies.plain(
        BatchGetItemResponse.builder()
            .responses(Map.of(table, rows))
            .unprocessedKeys(Map.of())
            .build());
  }
}
