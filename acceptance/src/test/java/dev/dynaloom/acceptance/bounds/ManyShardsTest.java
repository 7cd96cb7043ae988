package dev.dynaloom.acceptance.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** Reads over 1,000 shards hold a bounded number of rows, whatever the shards hold. */
class ManyShardsTest {
  private static final int SHARDS = 1000;

  @Test
  void aCountFinishesAFewShardsAtATime() {
    Shards shards = new Shards(30);

    assertThat(BoundsTable.on(shards).tick().all().count()).isEqualTo(30 * SHARDS);

    assertThat(shards.mostBegun.get()).isLessThanOrEqualTo(16);
  }

  @Test
  void aStreamHoldsAFewRowsOfEachShardAndKeepsTheirOrder() {
    Shards shards = new Shards(100_000);

    List<Long> ids =
        BoundsTable.on(shards).tick().all().stream().limit(40_000).map(Tick::id).toList();

    assertThat(ids).isEqualTo(LongStream.range(0, 40_000).boxed().toList());
    assertThat(shards.served.get() - ids.size()).isLessThan(50 * SHARDS);
  }

  @Test
  void aLargeLimitOrPageDoesNotAskForItsWholeShareAtOnce() {
    Shards shards = new Shards(3);
    BoundsTable db = BoundsTable.on(shards);

    assertThat(db.tick().all().limit(1_000_000).list()).hasSize(3 * SHARDS);
    assertThat(db.tick().all().page(1_000_000, null).items()).hasSize(3 * SHARDS);

    assertThat(shards.largestLimit.get()).isLessThan(50);
  }

  /** Makes each shard's rows on demand. Tick n has rank n, and is in shard n mod 1,000. */
  private static final class Shards implements DynamoDbClient {
    final AtomicLong served = new AtomicLong();
    final AtomicInteger mostBegun = new AtomicInteger();
    final AtomicInteger largestLimit = new AtomicInteger();
    private final Set<String> begun = ConcurrentHashMap.newKeySet();
    private final int rowsEach;

    Shards(int rowsEach) {
      this.rowsEach = rowsEach;
    }

    /** A response has at most 20 rows if the shard is short, so that it takes several. */
    @Override
    public QueryResponse query(QueryRequest request) {
      String shard = request.expressionAttributeValues().get(":v0").s();
      long number = Long.parseLong(shard.substring(shard.lastIndexOf('#') + 1));
      long from =
          request.hasExclusiveStartKey()
              ? Long.parseLong(request.exclusiveStartKey().get("id").n()) / SHARDS + 1
              : 0;
      long to = Math.min(rowsEach, from + Math.min(request.limit(), rowsEach < 100 ? 20 : 1000));
      List<Map<String, AttributeValue>> rows =
          LongStream.range(from, to).mapToObj(i -> row(shard, i * SHARDS + number)).toList();
      served.addAndGet(rows.size());
      largestLimit.accumulateAndGet(request.limit(), Math::max);
      begun.add(shard);
      mostBegun.accumulateAndGet(begun.size(), Math::max);
      if (to == rowsEach) {
        begun.remove(shard);
      }
      return QueryResponse.builder()
          .items(rows)
          .lastEvaluatedKey(to < rowsEach ? rows.get(rows.size() - 1) : null)
          .build();
    }

    private static Map<String, AttributeValue> row(String shard, long id) {
      AttributeValue key = AttributeValue.fromS("Tick#" + id);
      AttributeValue number = AttributeValue.fromN(Long.toString(id));
      return Map.of(
          "PK",
          key,
          "SK",
          key,
          "GSI1PK",
          AttributeValue.fromS(shard),
          "GSI1SK",
          AttributeValue.fromS("Tick#" + (1_000_000_000L + id)),
          "_type",
          AttributeValue.fromS("Tick"),
          "id",
          number,
          "rank",
          number);
    }

    @Override
    public String serviceName() {
      return "shards";
    }

    @Override
    public void close() {}
  }
}
