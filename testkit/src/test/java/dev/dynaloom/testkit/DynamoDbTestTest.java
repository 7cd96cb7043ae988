package dev.dynaloom.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;

@DynamoDbTest
class DynamoDbTestTest {
  private static final Set<String> NAMES = new HashSet<>();

  @BeforeAll
  static void createTheTableOfTheClass(TestTable table) {
    create(table);
  }

  @BeforeEach
  void createTheTableOfTheTest(TestTable table) {
    create(table);
  }

  @RepeatedTest(2)
  void eachTestHasAnEmptyTableOnLoopback(TestTable table) {
    assertThat(table.endpoint()).hasHost("127.0.0.1");
    assertThat(table.rows()).isEmpty();

    var row = Map.of("PK", fromS("a"));
    table.asyncClient().putItem(put -> put.tableName(table.name()).item(row)).join();

    assertThat(table.rows()).containsExactly(row);
  }

  @AfterAll
  static void onlyTheTableOfTheClassIsLeft(TestTable table) {
    assertThat(NAMES).hasSize(3);
    assertThat(table.client().listTables().tableNames())
        .filteredOn(NAMES::contains)
        .containsExactly(table.name());
  }

  private static void create(TestTable table) {
    NAMES.add(table.name());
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
                        KeySchemaElement.builder().attributeName("PK").keyType("HASH").build()));
  }
}
