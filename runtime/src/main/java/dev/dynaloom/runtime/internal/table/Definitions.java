package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexUpdate;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.LocalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughput;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputDescription;
import software.amazon.awssdk.services.dynamodb.model.StreamSpecification;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.UpdateTableRequest;

/** A layout in the words of DynamoDB's control plane. */
final class Definitions {
  static final StreamSpecification STREAM =
      StreamSpecification.builder()
          .streamEnabled(true)
          .streamViewType(StreamViewType.NEW_AND_OLD_IMAGES)
          .build();

  private Definitions() {}

  static CreateTableRequest createTable(Layout layout, String table) {
    List<GlobalSecondaryIndex> global = new ArrayList<>();
    List<LocalSecondaryIndex> local = new ArrayList<>();
    for (IndexLayout index : layout.indexes()) {
      if (index.kind() == IndexLayout.Kind.LOCAL) {
        local.add(
            LocalSecondaryIndex.builder()
                .indexName(index.name())
                .keySchema(keySchema(index))
                .projection(projection(index))
                .build());
      } else {
        global.add(
            GlobalSecondaryIndex.builder()
                .indexName(index.name())
                .keySchema(keySchema(index))
                .projection(projection(index))
                .build());
      }
    }
    List<IndexLayout> all = new ArrayList<>(List.of(layout.primary()));
    all.addAll(layout.indexes());
    return CreateTableRequest.builder()
        .tableName(table)
        .billingMode(BillingMode.PAY_PER_REQUEST)
        .keySchema(keySchema(layout.primary()))
        .attributeDefinitions(attributes(List.of(), all))
        .globalSecondaryIndexes(global.isEmpty() ? null : global)
        .localSecondaryIndexes(local.isEmpty() ? null : local)
        .streamSpecification(layout.stream() ? STREAM : null)
        .build();
  }

  /** On a provisioned table the index starts with the table's own capacity. */
  static UpdateTableRequest addIndex(String table, TableDescription live, IndexLayout index) {
    return UpdateTableRequest.builder()
        .tableName(table)
        .attributeDefinitions(attributes(live.attributeDefinitions(), List.of(index)))
        .globalSecondaryIndexUpdates(
            GlobalSecondaryIndexUpdate.builder()
                .create(
                    create ->
                        create
                            .indexName(index.name())
                            .keySchema(keySchema(index))
                            .projection(projection(index))
                            .provisionedThroughput(throughputOf(live)))
                .build())
        .build();
  }

  /** Returns null for a table that is billed on demand. */
  private static @Nullable ProvisionedThroughput throughputOf(TableDescription table) {
    ProvisionedThroughputDescription capacity = table.provisionedThroughput();
    if ((table.billingModeSummary() != null
            && table.billingModeSummary().billingMode() == BillingMode.PAY_PER_REQUEST)
        || capacity == null
        || Objects.requireNonNullElse(capacity.writeCapacityUnits(), 0L) == 0) {
      return null;
    }
    return ProvisionedThroughput.builder()
        .readCapacityUnits(capacity.readCapacityUnits())
        .writeCapacityUnits(capacity.writeCapacityUnits())
        .build();
  }

  static List<AttributeDefinition> attributes(
      List<AttributeDefinition> existing, List<IndexLayout> indexes) {
    Map<String, AttributeDefinition> byName = new LinkedHashMap<>();
    existing.forEach(definition -> byName.put(definition.attributeName(), definition));
    for (IndexLayout index : indexes) {
      for (TypedAttribute key : index.keys()) {
        byName.putIfAbsent(
            key.name(),
            AttributeDefinition.builder()
                .attributeName(key.name())
                .attributeType(key.type().name())
                .build());
      }
    }
    return List.copyOf(byName.values());
  }

  static List<KeySchemaElement> keySchema(IndexLayout index) {
    List<KeySchemaElement> schema = new ArrayList<>();
    for (TypedAttribute key : index.keys()) {
      KeyType type = schema.size() < index.partition().size() ? KeyType.HASH : KeyType.RANGE;
      schema.add(KeySchemaElement.builder().attributeName(key.name()).keyType(type).build());
    }
    return schema;
  }

  private static Projection projection(IndexLayout index) {
    return Projection.builder()
        .projectionType(index.projection().name())
        .nonKeyAttributes(index.included().isEmpty() ? null : index.included())
        .build();
  }
}
