package dev.dynaloom.cli.internal.command;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** Some rows of a table that has no model yet. */
final class LiveSample {
  /** A scan's first rows can all be of one large partition. */
  private static final int SEGMENTS = 16;

  private LiveSample() {}

  /** The segments take turns, so that a table with no more rows than this is read whole. */
  static List<Map<String, AttributeValue>> of(DynamoDbClient client, String table, int most) {
    Deque<ScanRequest> turns = new ArrayDeque<>();
    for (int segment = 0; segment < SEGMENTS; segment++) {
      turns.add(
          ScanRequest.builder().tableName(table).segment(segment).totalSegments(SEGMENTS).build());
    }
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    while (rows.size() < most && !turns.isEmpty()) {
      int limit = Math.min(most - rows.size(), Math.max(1, most / SEGMENTS));
      ScanRequest request = turns.remove().toBuilder().limit(limit).build();
      ScanResponse page = client.scan(request);
      rows.addAll(page.items());
      if (!page.lastEvaluatedKey().isEmpty()) {
        turns.add(request.toBuilder().exclusiveStartKey(page.lastEvaluatedKey()).build());
      }
    }
    return rows;
  }
}
