package dev.dynaloom.acceptance.adopted;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.Projection;

/** The table of a NoSQL Workbench file in ../shared/models, read without any of Dynaloom's code. */
public final class PublishedTable {
  private final JsonObject table;

  private PublishedTable(JsonObject table) {
    this.table = table;
  }

  /** Skips the test if the file is absent. */
  public static PublishedTable read(String name) throws IOException {
    Path file =
        Path.of(System.getProperty("dynaloom.checkout", ".."), "..", "shared", "models", name);
    assumeTrue(Files.exists(file), "Needs the published model ../shared/models/" + name);
    JsonObject model = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
    return new PublishedTable(model.getAsJsonArray("DataModel").get(0).getAsJsonObject());
  }

  /** Creates the table as its authors defined it, with no rows. */
  public void create(Sandbox sandbox) {
    Map<String, AttributeDefinition> attributes = new TreeMap<>();
    CreateTableRequest.Builder request =
        CreateTableRequest.builder()
            .tableName(sandbox.name())
            .billingMode(BillingMode.PAY_PER_REQUEST)
            .keySchema(keys(table, attributes));
    if (table.has("GlobalSecondaryIndexes")) {
      request.globalSecondaryIndexes(
          objects(table, "GlobalSecondaryIndexes").map(index -> index(index, attributes)).toList());
    }
    sandbox.rawClient().createTable(request.attributeDefinitions(attributes.values()).build());
    sandbox.awaitActive();
  }

  /** Creates the table, and stores its rows unchanged. */
  public void load(Sandbox sandbox) {
    create(sandbox);
    rows()
        .forEach(
            row -> sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row)));
  }

  public List<Map<String, AttributeValue>> rows() {
    return Stream.concat(Stream.of(table), objects(table, "TableFacets"))
        .flatMap(holder -> objects(holder, "TableData"))
        .map(PublishedTable::item)
        .toList();
  }

  /** The stored rows, less the two attributes that Dynaloom adds to each row that it writes. */
  public static List<Map<String, AttributeValue>> withoutBookkeeping(Sandbox sandbox) {
    return sandbox.rows().stream().map(PublishedTable::withoutBookkeeping).toList();
  }

  private static Map<String, AttributeValue> withoutBookkeeping(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> plain = new HashMap<>(row);
    plain.keySet().removeAll(Set.of("_rev", "_layout"));
    return plain;
  }

  private static GlobalSecondaryIndex index(
      JsonObject index, Map<String, AttributeDefinition> attributes) {
    String projection = index.getAsJsonObject("Projection").get("ProjectionType").getAsString();
    return GlobalSecondaryIndex.builder()
        .indexName(index.get("IndexName").getAsString())
        .keySchema(keys(index, attributes))
        .projection(Projection.builder().projectionType(projection).build())
        .build();
  }

  private static List<KeySchemaElement> keys(
      JsonObject owner, Map<String, AttributeDefinition> attributes) {
    List<KeySchemaElement> schema = new ArrayList<>();
    for (KeyType type : List.of(KeyType.HASH, KeyType.RANGE)) {
      JsonObject key =
          owner
              .getAsJsonObject("KeyAttributes")
              .getAsJsonObject(type == KeyType.HASH ? "PartitionKey" : "SortKey");
      String name = key.get("AttributeName").getAsString();
      attributes.put(
          name,
          AttributeDefinition.builder()
              .attributeName(name)
              .attributeType(key.get("AttributeType").getAsString())
              .build());
      schema.add(KeySchemaElement.builder().attributeName(name).keyType(type).build());
    }
    return schema;
  }

  private static Stream<JsonObject> objects(JsonObject owner, String name) {
    return owner.has(name)
        ? owner.getAsJsonArray(name).asList().stream().map(JsonElement::getAsJsonObject)
        : Stream.empty();
  }

  private static Map<String, AttributeValue> item(JsonObject item) {
    return item.entrySet().stream()
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, entry -> value(entry.getValue().getAsJsonObject())));
  }

  private static AttributeValue value(JsonObject typed) {
    String type = typed.keySet().iterator().next();
    return switch (type) {
      case "S" -> AttributeValue.fromS(typed.get(type).getAsString());
      case "N" -> AttributeValue.fromN(typed.get(type).getAsString());
      case "M" -> AttributeValue.fromM(item(typed.getAsJsonObject(type)));
      case "L" -> AttributeValue.fromL(objects(typed, type).map(PublishedTable::value).toList());
      default -> throw new IllegalArgumentException("Unexpected value " + typed);
    };
  }
}
