package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What generated keys ask of their table's layout. */
public final class StoredKeys {
  private static final int MAX_QUOTED = 60;

  private StoredKeys() {}

  public static <T> String partitionKey(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).rowKey(key).texts().get(0);
  }

  /** Empty if the table has no sort key. */
  public static <T> String sortKey(Schema schema, ItemKey<T> key) {
    List<String> texts = schema.bindingOf(key).rowKey(key).texts();
    return texts.size() > 1 ? texts.get(1) : "";
  }

  /** Reads a key back from the stored strings; the sort key is empty if there is none. */
  public static <T, K extends ItemKey<T>> K parse(
      Schema schema, ItemMapping<T, K, ?, ?> mapping, String partitionKey, String sortKey) {
    Objects.requireNonNull(partitionKey, "partitionKey");
    Objects.requireNonNull(sortKey, "sortKey");
    Binding binding = schema.binding(mapping);
    TypeLayout type = binding.type();
    AttributeType[] idTypes = mapping.idTypes();
    RowKey key =
        new RowKey(
            partitionKey,
            schema.layout().primary().sort().isEmpty() && sortKey.isEmpty() ? null : sortKey);
    Map<String, String> texts = binding.rows().keys().parse(key);
    if (texts == null) {
      throw new IllegalArgumentException(
          key
              + " is not a key of "
              + type.name()
              + ", whose keys are "
              + type.main().key().templates().stream()
                  .map(KeyTemplate::display)
                  .collect(Collectors.joining(" / ")));
    }
    Map<String, AttributeValue> id = new HashMap<>();
    for (int i = 0; i < idTypes.length; i++) {
      String attribute = type.id().get(i);
      id.put(
          attribute,
          SdkForm.INSTANCE.scalar(idTypes[i], Objects.requireNonNull(texts.get(attribute))));
    }
    try {
      return mapping.readKey(id);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          key + " is not a key of " + type.name() + ": " + e.getMessage(), e);
    }
  }

  /** The id's attributes, which are equal where the ids have equal contents. */
  public static <T> Map<String, AttributeValue> id(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).id(key);
  }

  public static <T> String describe(Schema schema, ItemKey<T> key) {
    return schema.bindingOf(key).describe(id(schema, key));
  }

  /** The text that an id field stores for the value. */
  public static <V> String text(StoredField<V> field, V value) {
    return Objects.requireNonNull(SdkForm.INSTANCE.text(field.encode(value)));
  }

  /** Returns the tenant that two nodes of a link have in common. */
  public static <V> V sameTenant(StoredField<V> field, V one, V other) {
    if (!Comparisons.same(field.encode(one), field.encode(other))) {
      throw new IllegalArgumentException(
          "A link cannot join the tenants "
              + Text.abbreviate(String.valueOf(one), MAX_QUOTED)
              + " and "
              + Text.abbreviate(String.valueOf(other), MAX_QUOTED));
    }
    return one;
  }
}
