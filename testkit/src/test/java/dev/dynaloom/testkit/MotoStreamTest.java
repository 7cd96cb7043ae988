package dev.dynaloom.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** The faults of moto that the launcher mends. */
@DynamoDbTest
class MotoStreamTest {
  private TestTable table;
  private String iterator;

  @BeforeEach
  void openTheStream(TestTable table) {
    this.table = table;
    String arn =
        table
            .client()
            .createTable(
                create ->
                    create
                        .tableName(table.name())
                        .billingMode("PAY_PER_REQUEST")
                        .attributeDefinitions(
                            AttributeDefinition.builder()
                                .attributeName("PK")
                                .attributeType("S")
                                .build())
                        .keySchema(
                            KeySchemaElement.builder().attributeName("PK").keyType("HASH").build())
                        .streamSpecification(
                            stream ->
                                stream.streamEnabled(true).streamViewType("NEW_AND_OLD_IMAGES")))
            .tableDescription()
            .latestStreamArn();
    String shard =
        table
            .streamsClient()
            .describeStream(stream -> stream.streamArn(arn))
            .streamDescription()
            .shards()
            .get(0)
            .shardId();
    iterator =
        table
            .streamsClient()
            .getShardIterator(
                get -> get.streamArn(arn).shardId(shard).shardIteratorType("TRIM_HORIZON"))
            .shardIterator();
  }

  @Test
  void anUpdateThatCreatesAnItemEmitsOneRecord() {
    table
        .client()
        .updateItem(
            update ->
                update
                    .tableName(table.name())
                    .key(key("a"))
                    .updateExpression("SET x = :x")
                    .expressionAttributeValues(Map.of(":x", fromS("y"))));

    assertThat(newImages()).containsExactly(Map.of("PK", fromS("a"), "x", fromS("y")));
  }

  @Test
  void aCancelledTransactionLeavesNoTraceAndStallsNoIterator() {
    assertThatThrownBy(
            () ->
                table
                    .client()
                    .transactWriteItems(
                        transaction ->
                            transaction.transactItems(
                                put("a", "attribute_not_exists(PK)"),
                                put("b", "attribute_exists(PK)"))))
        .isInstanceOf(TransactionCanceledException.class);
    table
        .client()
        .transactWriteItems(
            transaction -> transaction.transactItems(put("c", "attribute_not_exists(PK)")));

    assertThat(table.rows()).containsExactly(key("c"));
    assertThat(newImages()).containsExactly(key("c"));
  }

  private TransactWriteItem put(String id, String condition) {
    return TransactWriteItem.builder()
        .put(put -> put.tableName(table.name()).item(key(id)).conditionExpression(condition))
        .build();
  }

  private List<Map<String, AttributeValue>> newImages() {
    return table.streamsClient().getRecords(get -> get.shardIterator(iterator)).records().stream()
        .map(record -> record.dynamodb().newImage())
        .toList();
  }

  private static Map<String, AttributeValue> key(String id) {
    return Map.of("PK", fromS(id));
  }
}
