package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.OrderKey;
import dev.dynaloom.benchmarks.model.ShopTable;
import java.net.URI;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** What {@link ColdStart} runs in a fresh JVM: one get from a port of this machine. */
public final class FirstGet {
  /** Who makes the call. */
  enum Way {
    BARE,
    OURS,
    WARMED
  }

  private FirstGet() {}

  /** Prints the epoch millisecond at which the get ended, and the nanoseconds that it took. */
  public static void main(String[] args) {
    Way way = Way.valueOf(args[0]);
    DynamoDbClient client =
        DynamoDbClient.builder()
            .httpClient(UrlConnectionHttpClient.create())
            .endpointOverride(URI.create("http://127.0.0.1:".concat(args[1])))
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
            .build();
    long nanos = way == Way.BARE ? bare(client) : ours(client, way == Way.WARMED);
    System.out.println(System.currentTimeMillis());
    System.out.println(nanos);
  }

  private static long bare(DynamoDbClient client) {
    long start = System.nanoTime();
    AttributeValue key = AttributeValue.fromS("Order#ORD7000000");
    if (!client
        .getItem(
            GetItemRequest.builder().tableName("shop").key(Map.of("PK", key, "SK", key)).build())
        .hasItem()) {
      throw new IllegalStateException("The order is missing");
    }
    return System.nanoTime() - start;
  }

  private static long ours(DynamoDbClient client, boolean warmed) {
    ShopTable db = ShopTable.on(client);
    if (warmed) {
      db.warmUp();
    }
    long start = System.nanoTime();
    if (db.order().get(OrderKey.of("ORD7000000")).isEmpty()) {
      throw new IllegalStateException("The order is missing");
    }
    return System.nanoTime() - start;
  }
}
