package dev.dynaloom.acceptance.erasure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableJobOptions;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/**
 * Run with {@code -Derasure.rows=1000000 -Xmx64m} to see that memory does not grow with the table.
 */
class LargeErasureTest {
  private static final int ROWS = Integer.getInteger("erasure.rows", 4_000);

  @Test
  void takesEveryOtherRowOfALargeTable() {
    Receipts table = new Receipts();
    long start = System.nanoTime();

    long removed =
        StudioTable.on(table)
            .eraseTenant("even", TableJobOptions.defaults().withRowsPerSecond(1_000_000));

    System.out.printf(
        "%,d of %,d rows in %,d ms, with a heap of %d MB%n",
        removed,
        ROWS,
        (System.nanoTime() - start) / 1_000_000,
        Runtime.getRuntime().maxMemory() >> 20);
    assertThat(removed).isEqualTo(ROWS / 2).isEqualTo(table.deleted.cardinality());
    assertThat(table.deleted.stream().allMatch(id -> id % 2 == 0)).isTrue();
  }

  /** Computes its rows, and keeps one bit for each. */
  private static final class Receipts implements DynamoDbClient {
    final BitSet deleted = new BitSet();

    @Override
    public synchronized ScanResponse scan(ScanRequest request) {
      int step = request.totalSegments();
      int first =
          request.hasExclusiveStartKey()
              ? idIn(request.exclusiveStartKey()) + step
              : request.segment();
      List<Map<String, AttributeValue>> page =
          IntStream.iterate(first, id -> id < ROWS, id -> id + step)
              .filter(id -> !deleted.get(id))
              .limit(request.limit())
              .mapToObj(Receipts::row)
              .toList();
      return ScanResponse.builder()
          .items(page)
          .lastEvaluatedKey(page.size() < request.limit() ? null : page.get(page.size() - 1))
          .build();
    }

    @Override
    public GetItemResponse getItem(GetItemRequest request) {
      return GetItemResponse.builder()
          .item(isPlace(request.key()) ? Map.of() : row(idIn(request.key())))
          .build();
    }

    @Override
    public PutItemResponse putItem(PutItemRequest place) {
      return PutItemResponse.builder().build();
    }

    @Override
    public synchronized DeleteItemResponse deleteItem(DeleteItemRequest request) {
      if (!isPlace(request.key())) {
        deleted.set(idIn(request.key()));
      }
      return DeleteItemResponse.builder().build();
    }

    @Override
    public String serviceName() {
      return SERVICE_NAME;
    }

    @Override
    public void close() {}

    private static Map<String, AttributeValue> row(int id) {
      String org = id % 2 == 0 ? "even" : "odd";
      return Map.of(
          "PK",
          AttributeValue.fromS(org + "#RECEIPT#" + id),
          "SK",
          AttributeValue.fromS("RECEIPT"),
          "org",
          AttributeValue.fromS(org),
          "id",
          AttributeValue.fromN(Integer.toString(id)));
    }

    private static boolean isPlace(Map<String, AttributeValue> key) {
      return key.get("PK").s().startsWith("_");
    }

    private static int idIn(Map<String, AttributeValue> key) {
      return Integer.parseInt(key.get("PK").s().split("#", 3)[2]);
    }
  }
}
