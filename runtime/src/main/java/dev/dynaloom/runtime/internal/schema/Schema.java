package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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

  /** Whether the attribute is one of the table's own keys. */
  public boolean isKey(String attribute) {
    List<TypedAttribute> sort = layout.primary().sort();
    return attribute.equals(partitionKey())
        || (!sort.isEmpty() && attribute.equals(sort.get(0).name()));
  }

  /** The keys in a list such as {@code _own} or {@code _owner}. */
  public List<RowKey> keysIn(@Nullable AttributeValue list) {
    List<String> texts =
        list == null ? List.of() : list.l().stream().map(AttributeValue::s).toList();
    int width = layout.primary().keys().size();
    List<RowKey> keys = new ArrayList<>();
    for (int start = 0; start + width <= texts.size(); start += width) {
      keys.add(RowKey.of(texts.subList(start, start + width)));
    }
    return keys;
  }

  /** The key as {@code _owner} holds it. */
  public static AttributeValue listOf(RowKey key) {
    return AttributeValue.fromL(key.texts().stream().map(AttributeValues::string).toList());
  }

  /**
   * The key of a row of our own, in a partition by itself. Numeric keys hold a number made from it.
   */
  public RowKey internalKey(String kind, String name) {
    String text = kind + "#" + name;
    return RowKey.of(
        layout.primary().keys().stream()
            .map(
                key ->
                    key.type() == AttributeType.N
                        ? asNumber(text)
                        : key.name().equals(partitionKey()) ? text : kind)
            .toList());
  }

  /** Whether {@link #internalKey} can give this key. A number does not tell the kinds apart. */
  public boolean mayBeInternal(String kind, RowKey key) {
    return layout.primary().partition().get(0).type() == AttributeType.N
        ? key.partition().matches("-[0-9]{38}")
        : key.partition().startsWith(kind + "#");
  }

  /** A row of our own with its key and kind, for the caller to add to. */
  public Map<String, AttributeValue> internalRow(String kind, RowKey key) {
    Map<String, AttributeValue> row = new HashMap<>(attributesOf(key));
    if (layout.typeAttribute() != null) {
      row.put(layout.typeAttribute(), AttributeValues.string(kind));
    }
    return row;
  }

  /** A hash of 38 digits below zero, where no user's id will be. */
  private static String asNumber(String text) {
    UUID hash = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    BigInteger digits =
        new BigInteger(hash.toString().replace("-", ""), 16).mod(BigInteger.TEN.pow(37));
    return digits.add(BigInteger.TEN.pow(37)).negate().toString();
  }
}
