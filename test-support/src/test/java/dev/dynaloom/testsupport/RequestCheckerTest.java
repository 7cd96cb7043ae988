package dev.dynaloom.testsupport;

import static dev.dynaloom.testsupport.Items.item;
import static dev.dynaloom.testsupport.Items.key;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

@EngineTest
class RequestCheckerTest {
  private static final Map<String, AttributeValue> A_AND_B =
      Map.of(":a", fromS("a"), ":b", fromS("b"));
  private Sandbox sandbox;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    Items.createTable(sandbox);
  }

  @Test
  void refusesBadValuesAndKeys() {
    refused("name is empty", () -> put(item("x", AttributeValue.fromM(Map.of("", fromS("a"))))));
    refused("a set is empty", () -> put(item("x", fromSs(List.of()))));
    refused("duplicate members", () -> put(item("x", fromNs(List.of("1", "1.0")))));
    refused("38 significant digits", () -> put(item("x", fromN("1".repeat(39)))));
    refused("out of range", () -> put(item("x", fromN("1E126"))));
    refused("over 400 KB", () -> put(item("x", fromS("x".repeat(409_600)))));
    refused("G must be of type S", () -> put(item("G", fromN("1"))));
    refused("G is empty", () -> put(item("G", fromS(""))));
    refused("longer than 1024", () -> put(key("p", "é".repeat(513))));
    refused("longer than 2048", () -> put(key("p".repeat(2049), "s")));
  }

  @Test
  void refusesBadUpdates() {
    refused(":b is defined but unused", () -> update("SET #x = :a"));
    refused("#x is defined but unused", () -> update("SET y = :a, z = :b"));
    refused("overlap", () -> update("SET #x = :a, x.y = :b"));
    refused("overlap", () -> update("SET #x = if_not_exists(y, :a), z = :b REMOVE z"));
    refused("clause is repeated", () -> update("SET #x = :a SET y = :b"));
    refused("changes the key", () -> update("SET #x = :a, SK = :b"));
  }

  @Test
  void refusesBadQueries() {
    refused(
        "reversed", () -> query(q -> q.keyConditionExpression("PK = :a AND SK BETWEEN :b AND :a")));
    refused("filter names the key SK", () -> query(q -> q.filterExpression("begins_with(SK, :b)")));
    refused("redundant parentheses", () -> query(q -> q.filterExpression("((x = :b))")));
    refused(
        "another partition",
        () -> query(q -> q.filterExpression("x = :b").exclusiveStartKey(key("z", "s"))));
    refused(
        "consistent read on a GSI",
        () ->
            query(
                q ->
                    q.indexName("GSI")
                        .keyConditionExpression("G = :a AND SK > :b")
                        .consistentRead(true)));
  }

  @Test
  void refusesWhatAQueryCannotReach() {
    refused("limit is below 1", () -> query(q -> q.filterExpression("x = :b").limit(0)));
    for (String range : List.of("SK < :b", "SK BETWEEN :a AND :b", "begins_with(SK, :b)")) {
      refused(
          "outside the range",
          () ->
              query(
                  q ->
                      q.keyConditionExpression("PK = :a AND " + range)
                          .exclusiveStartKey(key("a", "c"))));
    }
    Consumer<QueryRequest.Builder> onIndex =
        q -> q.indexName("GSI").keyConditionExpression("G = :a AND SK > :b");
    refused("does not project x", () -> query(onIndex.andThen(q -> q.filterExpression("x = :b"))));
    refused(
        "does not project x", () -> query(onIndex.andThen(q -> q.projectionExpression("PK, x"))));
  }

  @Test
  void refusesAStartKeyOnTheFarBoundOnly() {
    Consumer<QueryRequest.Builder> between =
        q -> q.keyConditionExpression("PK = :a AND SK BETWEEN :a AND :b");
    query(between.andThen(q -> q.exclusiveStartKey(key("a", "a"))));
    query(between.andThen(q -> q.exclusiveStartKey(key("a", "b")).scanIndexForward(false)));

    refused(
        "where the range ends",
        () -> query(between.andThen(q -> q.exclusiveStartKey(key("a", "b")))));
    refused(
        "where the range ends",
        () ->
            query(
                between.andThen(q -> q.exclusiveStartKey(key("a", "a")).scanIndexForward(false))));
  }

  @Test
  void refusesBadConditions() {
    String longest = "NOT x <> :b" + " OR x >= :b".repeat(149);
    query(q -> q.filterExpression(longest));

    refused(
        "300 operators",
        () -> query(q -> q.filterExpression(longest.replace("x <> :b", "size(x) = :b"))));
    refused(
        "BOOL have no order",
        () ->
            query(
                q ->
                    q.filterExpression("x < :b")
                        .expressionAttributeValues(
                            Map.of(":a", fromS("a"), ":b", AttributeValue.fromBool(true)))));
  }

  @Test
  void understandsDocumentPathsAndSizes() {
    Consumer<QueryRequest.Builder> onPath =
        q ->
            q.filterExpression(
                    "NOT (size(#n0.#n1[2]) > :v0) AND (NOT (size(#n0) > :v0) OR attribute_not_exists(#n0.#n1[10].#n1))")
                .expressionAttributeValues(Map.of(":a", fromS("a"), ":v0", fromN("1")));
    query(onPath.andThen(q -> q.expressionAttributeNames(Map.of("#n0", "x", "#n1", "SK"))));
    query(q -> q.filterExpression("x" + ".y".repeat(31) + " = :b"));

    refused(
        "filter names the key SK",
        () ->
            query(
                onPath.andThen(q -> q.expressionAttributeNames(Map.of("#n0", "SK", "#n1", "x")))));
    refused(
        "name is empty",
        () ->
            query(onPath.andThen(q -> q.expressionAttributeNames(Map.of("#n0", "x", "#n1", "")))));
    refused(
        "more than 32 steps",
        () -> query(q -> q.filterExpression("x" + ".y".repeat(31) + "[0] = :b")));
  }

  @Test
  void refusesWhatIsTooDeepOrTooLong() {
    put(item("x", nested(31, fromS("leaf"))));
    put(item("n".repeat(65_535), fromS("a")));
    query(q -> q.filterExpression("x".repeat(4091) + " = :b"));

    refused("more than 31 lists", () -> put(item("x", nested(32, fromS("leaf")))));
    refused("more than 31 lists", () -> put(item("x", nested(31, AttributeValue.fromM(Map.of())))));
    refused("64 KB or more", () -> put(item("n".repeat(65_536), fromS("a"))));
    refused("longer than 4 KB", () -> query(q -> q.filterExpression("x".repeat(4092) + " = :b")));
    String placeholder = ":" + "v".repeat(255);
    refused(
        "longer than 255",
        () ->
            query(
                q ->
                    q.filterExpression("x = " + placeholder)
                        .expressionAttributeValues(
                            Map.of(":a", fromS("a"), placeholder, fromS("b")))));
    refused("more than 2 MB", () -> update("SET #x = :a REMOVE y", fromS("x".repeat(2 << 20))));
    refused(
        "sets more than 400 KB", () -> update("SET #x = :a, y = :a", fromS("x".repeat(204_800))));
    refused(
        "key's name is longer",
        () ->
            sandbox
                .client()
                .createTable(
                    table ->
                        table
                            .tableName(sandbox.name())
                            .attributeDefinitions(
                                AttributeDefinition.builder()
                                    .attributeName("k".repeat(256))
                                    .build())));
  }

  @Test
  void sizesNumbersToTheByte() {
    int room = 409_600 - "PKpSKsxn".length();
    Map.of("0", 1, "1E125", 2, "1.5", 3, "-1.5", 4, "123456", 4, "3.14159", 5)
        .forEach(
            (number, bytes) -> {
              Map<String, AttributeValue> item = item("x", fromS("x".repeat(room - bytes + 1)));
              item.put("n", fromN(number));
              refused("over 400 KB", () -> put(item));
              item.put("x", fromS("x".repeat(room - bytes)));
              // The engine has a lower limit of its own.
              assertThat(String.valueOf(catchThrowable(() -> put(item))))
                  .doesNotContain("would refuse");
            });
  }

  @Test
  void refusesOperandsOfTheWrongType() {
    update(
        "SET l = list_append(if_not_exists(l, :a), :a) REMOVE #x", AttributeValue.fromL(List.of()));
    update("ADD #x :a, y :a DELETE z :a", fromSs(List.of("a")));

    refused("NULL must be true", () -> put(item("x", AttributeValue.fromNul(false))));
    refused("S cannot be added", () -> update("REMOVE y ADD #x :a", fromS("a")));
    refused("N cannot be deleted", () -> update("ADD y :a DELETE #x :a", fromN("1")));
    refused("S are no number", () -> update("SET #x = #x + :a", fromS("1")));
    refused(
        "S are no list",
        () -> update("SET #x = list_append(if_not_exists(#x, y), :a)", fromS("a")));
    Map<String, AttributeValue> flag =
        Map.of(":a", fromS("a"), ":b", AttributeValue.fromBool(true));
    refused(
        "BOOL are no prefix",
        () -> query(q -> q.filterExpression("begins_with(x, :b)").expressionAttributeValues(flag)));
    refused(
        "BOOL have no order",
        () ->
            query(q -> q.filterExpression("x BETWEEN :b AND :b").expressionAttributeValues(flag)));
  }

  @Test
  void refusesReadsThatDoNotFitTheKeys() {
    refused(
        "tests a key twice",
        () -> query(q -> q.keyConditionExpression("PK = :a AND SK > :a AND SK < :b")));
    refused("more than keys", () -> query(q -> q.keyConditionExpression("PK = :a AND x = :b")));
    refused("needs = on PK", () -> query(q -> q.keyConditionExpression("PK > :a AND SK = :b")));
    refused(
        "key must have exactly",
        () ->
            sandbox
                .client()
                .getItem(get -> get.tableName(sandbox.name()).key(item("x", fromS("a")))));
    refused(
        "consistent read on a GSI",
        () ->
            sandbox
                .client()
                .scan(
                    scan -> scan.tableName(sandbox.name()).indexName("GSI").consistentRead(true)));
    refused(
        "start key must have exactly",
        () ->
            sandbox
                .client()
                .scan(
                    scan ->
                        scan.tableName(sandbox.name())
                            .indexName("GSI")
                            .exclusiveStartKey(key("p", "s"))));
  }

  @Test
  void countsThePayloadOfATransactionAndNotTheStoredRows() {
    List<TransactWriteItem> deletes = new ArrayList<>();
    for (int id = 0; id < 11; id++) {
      Map<String, AttributeValue> key = key("p", "s" + id);
      Map<String, AttributeValue> row = item("x", fromS("x".repeat(390_000)));
      row.putAll(key);
      put(row);
      deletes.add(
          TransactWriteItem.builder()
              .delete(delete -> delete.tableName(sandbox.name()).key(key))
              .build());
    }

    sandbox.client().transactWriteItems(transaction -> transaction.transactItems(deletes));

    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void refusesBadBatchesAndTransactions() {
    TransactWriteItem write =
        TransactWriteItem.builder()
            .put(put -> put.tableName(sandbox.name()).item(key("p", "s")))
            .build();
    refused(
        "36 characters",
        () ->
            sandbox
                .client()
                .transactWriteItems(
                    t -> t.clientRequestToken("t".repeat(37)).transactItems(write)));
    refused("26 actions", () -> batch(IntStream.range(0, 26)));
    refused("two actions", () -> batch(IntStream.of(1, 1)));
    refused("two actions", () -> transaction(IntStream.of(1, 1), ""));
    refused("over 4 MB", () -> transaction(IntStream.range(0, 11), "x".repeat(400_000)));
  }

  @Test
  void standsInFrontOfTheAsyncClient() {
    assertThatThrownBy(
            () ->
                sandbox
                    .asyncClient()
                    .putItem(put -> put.tableName(sandbox.name()).item(item("G", fromN("1"))))
                    .join())
        .hasMessageContaining("DynamoDB would refuse");
  }

  @OnBothEngines
  void acceptsRequestsAtTheLimits() {
    put(key("p".repeat(2048), "é".repeat(512)));
    put(item("x", fromN("1".repeat(38) + "00")));
    update("SET #x = if_not_exists(#x, :a), G = :b REMOVE y");
    query(
        q ->
            q.filterExpression("((x = :b) OR (y.SK = :b)) AND NOT (attribute_exists(z))")
                .exclusiveStartKey(key("a", "s")));
    batch(IntStream.range(0, 25));

    assertThat(sandbox.rows()).hasSize(27);
  }

  private static void refused(String reason, ThrowingCallable request) {
    assertThatThrownBy(request)
        .hasMessageContaining("DynamoDB would refuse")
        .hasMessageContaining(reason);
  }

  private void put(Map<String, AttributeValue> item) {
    sandbox.client().putItem(put -> put.tableName(sandbox.name()).item(item));
  }

  private static AttributeValue nested(int lists, AttributeValue inner) {
    return lists == 0 ? inner : AttributeValue.fromL(List.of(nested(lists - 1, inner)));
  }

  private void update(String expression) {
    update(expression, A_AND_B);
  }

  private void update(String expression, AttributeValue a) {
    update(expression, Map.of(":a", a));
  }

  private void update(String expression, Map<String, AttributeValue> values) {
    sandbox
        .client()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(key("p", "s"))
                    .updateExpression(expression)
                    .expressionAttributeNames(Map.of("#x", "x"))
                    .expressionAttributeValues(values));
  }

  private void query(Consumer<QueryRequest.Builder> change) {
    sandbox
        .client()
        .query(
            query ->
                change.accept(
                    query
                        .tableName(sandbox.name())
                        .keyConditionExpression("PK = :a")
                        .expressionAttributeValues(A_AND_B)));
  }

  private void batch(IntStream ids) {
    var writes =
        ids.mapToObj(
                id ->
                    WriteRequest.builder().putRequest(put -> put.item(key("p", "s" + id))).build())
            .toList();
    sandbox.client().batchWriteItem(batch -> batch.requestItems(Map.of(sandbox.name(), writes)));
  }

  private void transaction(IntStream ids, String payload) {
    var puts =
        ids.mapToObj(id -> Map.of("PK", fromS("p"), "SK", fromS("s" + id), "x", fromS(payload)))
            .map(
                item ->
                    TransactWriteItem.builder()
                        .put(put -> put.tableName(sandbox.name()).item(item))
                        .build())
            .toList();
    sandbox.client().transactWriteItems(transaction -> transaction.transactItems(puts));
  }
}
