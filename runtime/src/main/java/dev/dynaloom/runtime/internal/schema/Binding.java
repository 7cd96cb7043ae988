package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One type's mapping together with its layout. */
public final class Binding<T, K extends ItemKey<T>, U, C> {
  private static final SdkForm FORM = SdkForm.INSTANCE;

  private final Layout layout;
  private final StoredRows<AttributeValue> storedRows;
  private final Mapping<T, K, U, C> mapping;
  private final TypeLayout type;
  private final StoredRows.Kind mainKind;
  private final OwnedRows<AttributeValue> rows;

  Binding(Layout layout, StoredRows<AttributeValue> storedRows, Mapping<T, K, U, C> mapping) {
    this.layout = layout;
    this.storedRows = storedRows;
    this.mapping = mapping;
    this.type = layout.type(mapping.type());
    this.mainKind = new StoredRows.Kind(type, type.main());
    this.rows = new OwnedRows<>(layout, type, FORM);
  }

  public Mapping<T, K, U, C> mapping() {
    return mapping;
  }

  public TypeLayout type() {
    return type;
  }

  public OwnedRows<AttributeValue> rows() {
    return rows;
  }

  /** The key of the row that a get of this key reads. */
  public RowKey rowKey(K key) {
    return rowKeyOf(id(key));
  }

  /** The key of the row that a get reads for the value, or the id, with these attributes. */
  public RowKey rowKeyOf(Map<String, AttributeValue> attributes) {
    return rows.keys().mainKey(FORM.values(attributes));
  }

  public Map<String, AttributeValue> id(K key) {
    return mapping.writeKey(Objects.requireNonNull(key, "key"));
  }

  /**
   * Reads a generated key back from the stored strings; the sort key is empty if there is none.
   *
   * @param idTypes how each attribute of the id is stored, in order
   */
  public K parseKey(String partitionKey, String sortKey, AttributeType... idTypes) {
    RowKey key =
        new RowKey(
            partitionKey, layout.primary().sort().isEmpty() && sortKey.isEmpty() ? null : sortKey);
    Map<String, String> texts = rows.keys().parse(key);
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
      id.put(attribute, FORM.scalar(idTypes[i], Objects.requireNonNull(texts.get(attribute))));
    }
    try {
      return mapping.readKey(id);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          key + " is not a key of " + type.name() + ": " + e.getMessage(), e);
    }
  }

  /** Reads the value from any row that holds a copy of it. */
  public T read(Map<String, AttributeValue> row) {
    return read(row, mapping::read);
  }

  /** Reads the row by another reader, such as a projection's, naming the row if that fails. */
  public <R> R read(
      Map<String, AttributeValue> row, Function<Map<String, AttributeValue>, R> reader) {
    try {
      return reader.apply(withKeyOnly(row));
    } catch (RuntimeException e) {
      throw new UnreadableItemException(
          "Cannot read the "
              + type.name()
              + " at "
              + RowKey.of(layout.primary(), FORM.values(row))
              + ": "
              + e.getMessage(),
          e);
    }
  }

  /** The row with all that its value has but it does not store: key-only fields, and defaults. */
  public Map<String, AttributeValue> complete(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> whole = new HashMap<>(withKeyOnly(row));
    mapping
        .defaults()
        .forEach(
            (name, value) ->
                whole.merge(
                    name,
                    value,
                    (stored, fallback) -> FORM.text(stored) == null ? fallback : stored));
    return whole;
  }

  /** Whether the row is one of this type's. */
  public boolean owns(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = storedRows.kindOf(row);
    return kind != null && kind.type().name().equals(type.name());
  }

  public String describe(Map<String, AttributeValue> id) {
    return rows.keys().describe(FORM.values(id));
  }

  public List<Change> changes(Consumer<U> lambda) {
    Changes changes = new Changes();
    Objects.requireNonNull(lambda, "changes").accept(mapping.update(changes));
    return changes.list();
  }

  public Expr condition(Function<C, Condition> lambda) {
    return Expr.of(Objects.requireNonNull(lambda, "condition").apply(mapping.conditions()));
  }

  private Map<String, AttributeValue> withKeyOnly(Map<String, AttributeValue> row) {
    return type.keyOnly().isEmpty()
        ? row
        : storedRows.withKeyOnly(Objects.requireNonNullElse(storedRows.kindOf(row), mainKind), row);
  }
}
