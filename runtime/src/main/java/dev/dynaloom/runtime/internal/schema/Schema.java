package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.request.TenantRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A table's layout with its mappings. Generated code keeps one, for every client to share. */
public final class Schema {
  private final Layout layout;
  private final StoredRows<AttributeValue> storedRows;
  private final TenantRows tenants;
  private final Map<String, Binding> byType = new LinkedHashMap<>();
  private final List<Binding> withLateTotals = new ArrayList<>();
  private final Map<Class<?>, Binding> byKeyType = new HashMap<>();

  public Schema(Layout layout, List<Mapping<?, ?, ?, ?>> mappings) {
    this.layout = layout;
    this.tenants = new TenantRows(layout);
    this.storedRows = new StoredRows<>(layout, SdkForm.INSTANCE);
    for (Mapping<?, ?, ?, ?> mapping : mappings) {
      Binding binding = new TypedBinding<>(layout, storedRows, mapping);
      byType.put(mapping.type(), binding);
      byKeyType.put(mapping.keyType(), binding);
      if (!binding.writes().lateTotals().isEmpty()) {
        withLateTotals.add(binding);
      }
    }
  }

  public Layout layout() {
    return layout;
  }

  public TenantRows tenants() {
    return tenants;
  }

  public StoredRows<AttributeValue> storedRows() {
    return storedRows;
  }

  @SuppressWarnings("unchecked") // It was made from this mapping.
  public <T, K extends ItemKey<T>, U, C> TypedBinding<T, K, U, C> binding(
      Mapping<T, K, U, C> mapping) {
    return (TypedBinding<T, K, U, C>) binding(mapping.type());
  }

  /** Nearly always none. */
  public List<Binding> withLateTotals() {
    return withLateTotals;
  }

  public Binding binding(String type) {
    return Objects.requireNonNull(byType.get(type), type);
  }

  @SuppressWarnings("unchecked") // It was found by the key's class.
  public <T> TypedBinding<T, ItemKey<T>, ?, ?> bindingOf(ItemKey<T> key) {
    Binding binding = byKeyType.get(key.getClass());
    if (binding == null) {
      throw new IllegalArgumentException(key + " is not a key of table " + layout.table());
    }
    return (TypedBinding<T, ItemKey<T>, ?, ?>) binding;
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

  public RowKey keyOf(SystemRow kind, String name) {
    return kind.key(layout.primary(), name);
  }

  /** The id of the node that a value refers to. */
  public Map<String, AttributeValue> nodeId(
      Reference reference, Map<String, AttributeValue> child) {
    Binding node = binding(reference.node());
    List<String> names = node.type().id();
    Map<String, AttributeValue> id = renamed(child, reference.attributes(), names);
    AttributeType[] types = node.mapping().idTypes();
    for (int i = 0; i < types.length; i++) {
      AttributeType type = types[i];
      id.computeIfPresent(names.get(i), (name, part) -> storedAs(type, part));
    }
    return id;
  }

  public RowKey nodeKey(Reference reference, Map<String, AttributeValue> child) {
    return binding(reference.node()).rowKeyOf(nodeId(reference, child));
  }

  /** What a value of this type stores as its copy of a node's field. */
  public @Nullable AttributeValue copyOf(
      Binding child, Reference reference, Reference.Copy copy, Map<String, AttributeValue> node) {
    AttributeValue original = node.get(copy.source());
    boolean needsEmptySet =
        original == null
            && !node.isEmpty()
            && binding(reference.node()).mapping().isEmptyWhenAbsent(copy.source())
            && holdersOf(child, copy).anyMatch(name -> !child.mapping().isEmptyWhenAbsent(name));
    return needsEmptySet ? AttributeValues.list(List.of()) : original;
  }

  /** A node's id, under the names that the referring type has for it. */
  public Map<String, AttributeValue> asReferred(
      Reference reference, Map<String, AttributeValue> node) {
    return renamed(node, binding(reference.node()).type().id(), reference.attributes());
  }

  /** A row of our own with its key and kind, for the caller to add to. */
  public Map<String, AttributeValue> internalRow(String kind, RowKey key) {
    Map<String, AttributeValue> row = new HashMap<>(attributesOf(key));
    if (layout.typeAttribute() != null) {
      row.put(layout.typeAttribute(), AttributeValues.string(kind));
    }
    return row;
  }

  /** A symmetric edge's mirror swaps the copies from its two ends. */
  private static Stream<String> holdersOf(Binding child, Reference.Copy copy) {
    return !child.type().isSymmetric()
        ? Stream.of(copy.attribute())
        : child.type().references().stream()
            .flatMap(reference -> reference.copies().stream())
            .filter(other -> other.source().equals(copy.source()))
            .map(Reference.Copy::attribute);
  }

  /** Only one side of a reference may store its number as a string. */
  private static AttributeValue storedAs(AttributeType type, AttributeValue part) {
    if (type == AttributeType.S && part.n() != null) {
      return AttributeValues.string(part.n());
    }
    return type == AttributeType.N && part.s() != null ? AttributeValues.number(part.s()) : part;
  }

  private static Map<String, AttributeValue> renamed(
      Map<String, AttributeValue> value, List<String> from, List<String> to) {
    Map<String, AttributeValue> renamed = new HashMap<>();
    for (int i = 0; i < from.size(); i++) {
      AttributeValue attribute = value.get(from.get(i));
      if (attribute == null) {
        throw new UnreadableItemException("A row lacks its id attribute " + from.get(i));
      }
      renamed.put(to.get(i), attribute);
    }
    return renamed;
  }
}
