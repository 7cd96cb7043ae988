package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What generated keys ask of their table's layout. */
public final class StoredKeys {
  private StoredKeys() {}

  public static <T> String partitionKey(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).rowKey(key).texts().get(0);
  }

  /** Empty if the table has no sort key. */
  public static <T> String sortKey(Schema schema, ItemKey<T> key) {
    List<String> texts = schema.bindingOf(key).rowKey(key).texts();
    return texts.size() > 1 ? texts.get(1) : "";
  }

  public static <T, K extends ItemKey<T>> K parse(
      Schema schema, ItemMapping<T, K, ?, ?> mapping, String partitionKey, String sortKey) {
    return schema
        .binding(mapping)
        .parseKey(
            Objects.requireNonNull(partitionKey, "partitionKey"),
            Objects.requireNonNull(sortKey, "sortKey"),
            mapping.idTypes());
  }

  /** The id's attributes, which are equal where the ids have equal contents. */
  public static <T> Map<String, AttributeValue> id(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).id(key);
  }

  public static <T> String describe(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).describe(id(schema, key));
  }
}
