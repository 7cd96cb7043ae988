package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A table's layout with its mappings. Generated code keeps one, for every client to share. */
public final class Schema {
  private final Layout layout;
  private final StoredRows<AttributeValue> storedRows;
  private final Map<String, Binding<?, ?, ?, ?>> byType = new LinkedHashMap<>();
  private final Map<Class<?>, Binding<?, ?, ?, ?>> byKeyType = new HashMap<>();

  public Schema(Layout layout, List<Mapping<?, ?, ?, ?>> mappings) {
    this.layout = layout;
    this.storedRows = new StoredRows<>(layout, SdkForm.INSTANCE);
    for (Mapping<?, ?, ?, ?> mapping : mappings) {
      Binding<?, ?, ?, ?> binding = new Binding<>(layout, storedRows, mapping);
      byType.put(mapping.type(), binding);
      byKeyType.put(mapping.keyType(), binding);
    }
  }

  public Layout layout() {
    return layout;
  }

  public StoredRows<AttributeValue> storedRows() {
    return storedRows;
  }

  @SuppressWarnings("unchecked") // It was made from this mapping.
  public <T, K extends ItemKey<T>, U, C> Binding<T, K, U, C> binding(Mapping<T, K, U, C> mapping) {
    return (Binding<T, K, U, C>) binding(mapping.type());
  }

  public Binding<?, ?, ?, ?> binding(String type) {
    return Objects.requireNonNull(byType.get(type), type);
  }

  @SuppressWarnings("unchecked") // It was found by the key's class.
  public <T> Binding<T, ItemKey<T>, ?, ?> bindingOf(ItemKey<T> key) {
    Binding<?, ?, ?, ?> binding = byKeyType.get(key.getClass());
    if (binding == null) {
      throw new IllegalArgumentException(key + " is not a key of table " + layout.table());
    }
    return (Binding<T, ItemKey<T>, ?, ?>) binding;
  }

  public RowKey keyOf(Map<String, AttributeValue> row) {
    return RowKey.of(layout.primary(), SdkForm.INSTANCE.values(row));
  }

  /** The key as a request names it. */
  public Map<String, AttributeValue> attributesOf(RowKey key) {
    return key.attributes(layout.primary(), SdkForm.INSTANCE);
  }

  /** The attribute that every row has. */
  public String partitionKey() {
    return layout.primary().partition().get(0).name();
  }
}
