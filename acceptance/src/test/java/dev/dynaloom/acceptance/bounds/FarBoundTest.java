package dev.dynaloom.acceptance.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.bounds.Ranking.Entry;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** DynamoDB may refuse a start key that lies on the inclusive bound where its range ends. */
@EngineTest
class FarBoundTest {
  private Sandbox sandbox;
  private RankingTable db;

  @BeforeEach
  void fill(Sandbox sandbox) {
    this.sandbox = sandbox;
    db =
        RankingTable.on(
            sandbox.client(FarBoundTest::alwaysGivingALastKey),
            TableOptions.defaults().withTableName(sandbox.name()));
    db.createTable();
    for (String entry : List.of("aA", "bB", "cB", "dB", "eC")) {
      db.entry().create(new Entry("go", entry.substring(0, 1), entry.substring(1)));
    }
    sandbox.forgetRequests();
  }

  @Test
  void onTheTableNothingCanFollowIt() {
    KeyRange<String> range = KeyRange.between("b", "c");

    assertThat(inPagesOfOne(db.entry().players("go").player(range))).containsExactly("b", "c");
    assertThat(inPagesOfOne(db.entry().players("go").player(range).descending()))
        .containsExactly("c", "b");
    assertThat(sandbox.requests()).hasSize(4);
  }

  @Test
  void onAnIndexTheRowsThatShareItAreAskedForByEquality() {
    assertThat(inPagesOfOne(db.entry().graded("go").grade(KeyRange.between("A", "B"))))
        .containsExactlyInAnyOrder("a", "b", "c", "d");
    assertThat(inPagesOfOne(db.entry().graded("go").grade(KeyRange.atLeast("B")).descending()))
        .containsExactlyInAnyOrder("b", "c", "d", "e");

    assertThat(sandbox.requests(QueryRequest.class))
        .filteredOn(
            request -> AttributeValue.fromS("B").equals(request.exclusiveStartKey().get("grade")))
        .isNotEmpty()
        .allSatisfy(
            request ->
                assertThat(request.keyConditionExpression()).doesNotContain("BETWEEN", "<", ">"));
  }

  private static List<String> inPagesOfOne(QueryResults<Entry> query) {
    List<String> players = new ArrayList<>();
    String cursor = null;
    do {
      ResultPage<Entry> page = query.page(1, cursor);
      page.items().forEach(entry -> players.add(entry.player()));
      cursor = page.cursor().orElse(null);
    } while (cursor != null);
    return players;
  }

  /** DynamoDB gives one whenever it stops at the limit, where the engine looks ahead. */
  private static DynamoDbResponse alwaysGivingALastKey(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    DynamoDbResponse response = engine.apply(request);
    if (!(response instanceof QueryResponse page) || page.items().isEmpty()) {
      return response;
    }
    Map<String, AttributeValue> key = new HashMap<>(page.items().get(0));
    key.keySet()
        .retainAll(
            ((QueryRequest) request).indexName() == null
                ? Set.of("game", "player")
                : Set.of("game", "player", "grade"));
    return page.toBuilder().lastEvaluatedKey(key).build();
  }
}
