package dev.dynaloom.acceptance.fastreads;

import dev.dynaloom.acceptance.fastreads.Jotter.Jotting;
import dev.dynaloom.testsupport.JsonBodies;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** What the tests' servers hold: more than a buffer of the SDK's, or a packet, takes. */
final class Jottings {
  static final List<Jotting> ALL =
      IntStream.range(0, 40)
          .mapToObj(line -> new Jotting(1, line, "drawn é " + "x".repeat(500)))
          .toList();

  static final List<Map<String, AttributeValue>> ROWS = ALL.stream().map(Jottings::row).toList();

  static final byte[] PAGE =
      JsonBodies.plain(
          QueryResponse.builder()
              .items(ROWS)
              .count(ROWS.size())
              .scannedCount(50)
              .consumedCapacity(capacity -> capacity.capacityUnits(3.5))
              .build());

  static final byte[] BATCH =
      JsonBodies.plain(BatchGetItemResponse.builder().responses(Map.of("jotter", ROWS)).build());

  private Jottings() {}

  private static Map<String, AttributeValue> row(Jotting jotting) {
    JottingKey key = JottingKey.of(jotting);
    return Map.of(
        "PK", AttributeValue.fromS(key.partitionKey()),
        "SK", AttributeValue.fromS(key.sortKey()),
        "_type", AttributeValue.fromS("Jotting"),
        "page", AttributeValue.fromN(Integer.toString(jotting.page())),
        "line", AttributeValue.fromN(Integer.toString(jotting.line())),
        "text", AttributeValue.fromS(jotting.text()));
  }
}
