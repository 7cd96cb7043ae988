package dev.dynaloom.testsupport;

import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;

/** A table with keys PK and SK, and an index GSI of the keys alone on G and SK. */
final class Items {
  private Items() {}

  static void createTable(Sandbox sandbox) {
    sandbox
        .rawClient()
        .createTable(
            table ->
                table
                    .tableName(sandbox.name())
                    .billingMode("PAY_PER_REQUEST")
                    .attributeDefinitions(
                        Stream.of("PK", "SK", "G")
                            .map(
                                name ->
                                    AttributeDefinition.builder()
                                        .attributeName(name)
                                        .attributeType("S")
                                        .build())
                            .toList())
                    .keySchema(schema("PK"))
                    .globalSecondaryIndexes(
                        GlobalSecondaryIndex.builder()
                            .indexName("GSI")
                            .keySchema(schema("G"))
                            .projection(p -> p.projectionType("KEYS_ONLY"))
                            .build()));
    sandbox.awaitActive();
    sandbox
        .rawClient()
        .waiter()
        .waitUntilTableExists(
            table -> table.tableName(sandbox.name()),
            wait -> wait.backoffStrategyV2(BackoffStrategy.retryImmediately()));
  }

  private static List<KeySchemaElement> schema(String partition) {
    return List.of(
        KeySchemaElement.builder().attributeName(partition).keyType("HASH").build(),
        KeySchemaElement.builder().attributeName("SK").keyType("RANGE").build());
  }

  static Map<String, AttributeValue> key(String partition, String sort) {
    return Map.of("PK", fromS(partition), "SK", fromS(sort));
  }

  static Map<String, AttributeValue> item(String attribute, AttributeValue value) {
    Map<String, AttributeValue> item = new HashMap<>(key("p", "s"));
    item.put(attribute, value);
    return item;
  }
}
