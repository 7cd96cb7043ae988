package dev.dynaloom.testsupport.check;

import static dev.dynaloom.testsupport.check.Rules.require;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** The rules that depend on a table's keys and indexes. */
final class TableKeys {
  private final List<KeySchemaElement> primary;
  private final Map<String, List<KeySchemaElement>> indexes = new HashMap<>();
  private final Map<String, Projection> globalIndexes = new HashMap<>();
  private final Map<String, String> types = new HashMap<>();

  TableKeys(TableDescription table) {
    primary = table.keySchema();
    table
        .globalSecondaryIndexes()
        .forEach(index -> indexes.put(index.indexName(), index.keySchema()));
    table
        .globalSecondaryIndexes()
        .forEach(index -> globalIndexes.put(index.indexName(), index.projection()));
    table
        .localSecondaryIndexes()
        .forEach(index -> indexes.put(index.indexName(), index.keySchema()));
    table
        .attributeDefinitions()
        .forEach(key -> types.put(key.attributeName(), key.attributeTypeAsString()));
  }

  /** Returns the values of an item's primary key, in the schema's order. */
  List<AttributeValue> keyOf(Map<String, AttributeValue> item) {
    names(primary)
        .forEach(name -> require(item.containsKey(name), "the key " + name + " is missing"));
    return names(primary).stream().map(item::get).toList();
  }

  void checkAttribute(String name, AttributeValue value) {
    Stream.concat(primary.stream(), indexes.values().stream().flatMap(List::stream))
        .filter(key -> key.attributeName().equals(name))
        .forEach(key -> checkKey(key, value));
  }

  void checkUpdate(Expressions update) {
    update
        .updatedPaths()
        .forEach(
            path ->
                require(
                    !names(primary).contains(path.get(0)), "an update changes the key " + path));
    update.assignments().forEach(set -> checkAttribute(set.attribute(), set.value()));
  }

  void checkQuery(QueryRequest query, Expressions expressions) {
    List<KeySchemaElement> keys = schemaOf(query.indexName());
    checkRead(query.indexName(), query.consistentRead(), query.exclusiveStartKey());
    checkKeyCondition(keys, expressions);
    expressions
        .filteredAttributes()
        .forEach(name -> require(!names(keys).contains(name), "a filter names the key " + name));
    checkProjected(query.indexName(), expressions);
    for (Expressions.Operand operand : expressions.keyOperands()) {
      for (KeySchemaElement key : keys) {
        if (key.attributeName().equals(operand.attribute())) {
          checkKey(key, operand.value());
          AttributeValue start = query.exclusiveStartKey().get(operand.attribute());
          if (start != null) {
            checkKey(key, start);
            require(
                operand.accepts(start),
                key.keyType() == KeyType.HASH
                    ? "the start key is from another partition"
                    : "the start key is outside the range");
            String farBound = Boolean.FALSE.equals(query.scanIndexForward()) ? ">=" : "<=";
            require(
                !operand.operator().equals(farBound) || Values.compare(start, operand.value()) != 0,
                "the start key is on the bound where the range ends");
          }
        }
      }
    }
  }

  void checkScan(ScanRequest scan) {
    checkRead(scan.indexName(), scan.consistentRead(), scan.exclusiveStartKey());
  }

  void checkIsKey(Map<String, AttributeValue> key) {
    require(
        key.keySet().equals(Set.copyOf(names(primary))),
        "a key must have exactly " + names(primary));
  }

  private void checkRead(
      @Nullable String index, @Nullable Boolean consistent, Map<String, AttributeValue> start) {
    require(
        !(Boolean.TRUE.equals(consistent) && globalIndexes.containsKey(index)),
        "a consistent read on a GSI");
    Set<String> expected = new HashSet<>(names(primary));
    expected.addAll(names(schemaOf(index)));
    require(
        start instanceof SdkAutoConstructMap || expected.equals(start.keySet()),
        "the start key must have exactly " + expected);
  }

  private static void checkKeyCondition(List<KeySchemaElement> keys, Expressions expressions) {
    List<String> tested = expressions.keyAttributes();
    require(Set.copyOf(tested).size() == tested.size(), "a key condition tests a key twice");
    require(
        keys.isEmpty() || names(keys).containsAll(tested),
        "a key condition names more than keys: " + tested);
    for (KeySchemaElement key : keys) {
      require(
          key.keyType() != KeyType.HASH
              || expressions.keyOperands().stream()
                  .anyMatch(
                      test ->
                          test.attribute().equals(key.attributeName())
                              && test.operator().equals("=")),
          "a key condition needs = on " + key.attributeName());
    }
  }

  /** A global index cannot fetch from the table what it does not hold. */
  private void checkProjected(@Nullable String index, Expressions expressions) {
    Projection projection = globalIndexes.get(index);
    if (projection == null || projection.projectionType() == ProjectionType.ALL) {
      return;
    }
    Set<String> held = new HashSet<>(projection.nonKeyAttributes());
    held.addAll(names(primary));
    held.addAll(names(schemaOf(index)));
    Stream.concat(
            expressions.filteredAttributes().stream(),
            expressions.projectedPaths().stream().map(path -> path.get(0)))
        .forEach(name -> require(held.contains(name), index + " does not project " + name));
  }

  private List<KeySchemaElement> schemaOf(@Nullable String index) {
    // An unknown index is the engine's to refuse.
    return index == null ? primary : indexes.getOrDefault(index, List.of());
  }

  private void checkKey(KeySchemaElement key, AttributeValue value) {
    String name = key.attributeName();
    require(
        value.type().name().equals(types.get(name)),
        "the key " + name + " must be of type " + types.get(name));
    int size = Values.size(value);
    int limit = key.keyType() == KeyType.HASH ? 2048 : 1024;
    require(size > 0, "the key " + name + " is empty");
    require(size <= limit, "the key " + name + " is longer than " + limit + " bytes");
  }

  private static List<String> names(List<KeySchemaElement> keys) {
    return keys.stream().map(KeySchemaElement::attributeName).toList();
  }
}
