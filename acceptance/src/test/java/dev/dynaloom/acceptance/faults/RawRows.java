package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads and changes rows behind the library's back. */
public record RawRows(Sandbox sandbox) {
  /** A row that no generated key names. */
  public record Key(String partitionKey, String sortKey) implements ItemKey<Object> {
    public static Key of(Map<String, AttributeValue> row) {
      return new Key(row.get("PK").s(), row.get("SK").s());
    }
  }

  public Map<String, AttributeValue> get(ItemKey<?> key) {
    return sandbox
        .rawClient()
        .getItem(get -> get.tableName(sandbox.name()).key(attributes(key)).consistentRead(true))
        .item();
  }

  public List<Map<String, AttributeValue>> ofKind(String kind) {
    return sandbox.rows().stream()
        .filter(row -> AttributeValue.fromS(kind).equals(row.get("_type")))
        .toList();
  }

  public void put(Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  /** Sets one attribute, or removes it if the value is null. */
  public void set(ItemKey<?> key, String attribute, AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(get(key));
    assertThat(row).as("the row at %s", key).isNotEmpty();
    row.compute(attribute, (name, old) -> value);
    put(row);
  }

  public void delete(ItemKey<?> key) {
    assertThat(get(key)).as("the row at %s", key).isNotEmpty();
    sandbox.rawClient().deleteItem(delete -> delete.tableName(sandbox.name()).key(attributes(key)));
  }

  private static Map<String, AttributeValue> attributes(ItemKey<?> key) {
    return Map.of(
        "PK", AttributeValue.fromS(key.partitionKey()), "SK", AttributeValue.fromS(key.sortKey()));
  }
}
