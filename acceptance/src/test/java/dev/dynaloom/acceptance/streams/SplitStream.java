package dev.dynaloom.acceptance.streams;

import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.DescribeStreamRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeStreamResponse;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsRequest;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsResponse;
import software.amazon.awssdk.services.dynamodb.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.dynamodb.model.GetShardIteratorResponse;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.Shard;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/**
 * Plays back an engine's records as DynamoDB would after a split, which the engine never does: a
 * closed parent and two children, listed children first and a page each, in short replies with
 * empty ones between.
 */
final class SplitStream implements DynamoDbStreamsClient {
  private static final String PARENT = "parent";
  private static final int REPLY = 7;

  final String arn;
  final Map<String, List<Record>> shards = new LinkedHashMap<>();
  private int replies;

  SplitStream(Sandbox sandbox) {
    arn = arnOf(sandbox);
    Stream.of(PARENT, "child0", "child1").forEach(id -> shards.put(id, new ArrayList<>()));
    List<Record> all = recordsOf(sandbox);
    for (int i = 0; i < all.size(); i++) {
      int half = all.get(i).dynamodb().keys().get("PK").s().hashCode() & 1;
      shards.get(i < all.size() / 2 ? PARENT : "child" + half).add(all.get(i));
    }
  }

  static String arnOf(Sandbox sandbox) {
    return sandbox
        .rawClient()
        .describeTable(table -> table.tableName(sandbox.name()))
        .table()
        .latestStreamArn();
  }

  static List<Record> recordsOf(Sandbox sandbox) {
    String arn = arnOf(sandbox);
    DynamoDbStreamsClient engine = sandbox.streamsClient();
    String shard =
        engine
            .describeStream(stream -> stream.streamArn(arn))
            .streamDescription()
            .shards()
            .get(0)
            .shardId();
    String iterator =
        engine
            .getShardIterator(
                r ->
                    r.streamArn(arn)
                        .shardId(shard)
                        .shardIteratorType(ShardIteratorType.TRIM_HORIZON))
            .shardIterator();
    return engine.getRecords(r -> r.shardIterator(iterator)).records();
  }

  @Override
  public DescribeStreamResponse describeStream(DescribeStreamRequest request) {
    List<String> order = List.of("child1", "child0", PARENT);
    String id =
        order.get(
            request.exclusiveStartShardId() == null
                ? 0
                : order.indexOf(request.exclusiveStartShardId()) + 1);
    boolean parent = id.equals(PARENT);
    Shard shard =
        Shard.builder()
            .shardId(id)
            .parentShardId(parent ? "trimmed" : PARENT)
            .sequenceNumberRange(range -> range.endingSequenceNumber(parent ? "1" : null))
            .build();
    return DescribeStreamResponse.builder()
        .streamDescription(stream -> stream.shards(shard).lastEvaluatedShardId(parent ? null : id))
        .build();
  }

  @Override
  public GetShardIteratorResponse getShardIterator(GetShardIteratorRequest request) {
    List<String> numbers =
        shards.get(request.shardId()).stream()
            .map(record -> record.dynamodb().sequenceNumber())
            .toList();
    int from = request.sequenceNumber() == null ? 0 : numbers.indexOf(request.sequenceNumber()) + 1;
    return GetShardIteratorResponse.builder().shardIterator(request.shardId() + "@" + from).build();
  }

  @Override
  public GetRecordsResponse getRecords(GetRecordsRequest request) {
    String[] place = request.shardIterator().split("@", -1);
    List<Record> records = shards.get(place[0]);
    int from = Integer.parseInt(place[1]);
    int to = ++replies % 4 == 0 ? from : Math.min(records.size(), from + REPLY);
    return GetRecordsResponse.builder()
        .records(records.subList(from, to))
        .nextShardIterator(
            place[0].equals(PARENT) && to == records.size() ? null : place[0] + "@" + to)
        .build();
  }

  @Override
  public String serviceName() {
    return SERVICE_NAME;
  }

  @Override
  public void close() {}
}
