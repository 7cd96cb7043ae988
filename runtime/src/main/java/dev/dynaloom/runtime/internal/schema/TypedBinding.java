package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A binding with the user's types, for the stores. All that lies below them deals in attributes.
 */
public final class TypedBinding<T, K extends ItemKey<T>, U, C> extends Binding {
  private final Mapping<T, K, U, C> mapping;

  TypedBinding(Layout layout, StoredRows<AttributeValue> storedRows, Mapping<T, K, U, C> mapping) {
    super(layout, storedRows, mapping);
    this.mapping = mapping;
  }

  @Override
  public Mapping<T, K, U, C> mapping() {
    return mapping;
  }

  /** The key of the row that a get of this key reads. */
  public RowKey rowKey(K key) {
    return rowKeyOf(id(key));
  }

  public Map<String, AttributeValue> id(K key) {
    return mapping.writeKey(Objects.requireNonNull(key, "key"));
  }

  /** Reads the value from any row that holds a copy of it. */
  public T read(Map<String, AttributeValue> row) {
    return read(upgraded(row), mapping::read);
  }

  public Map<String, AttributeValue> write(T value) {
    return mapping.write(Objects.requireNonNull(value, "value"));
  }

  /** Reads a value that the write path has made, which may have no keys yet. */
  public T readValue(Map<String, AttributeValue> value) {
    try {
      return mapping.read(value);
    } catch (RuntimeException e) {
      throw new UnreadableItemException(
          describe(value) + " was written, but cannot be read: " + e.getMessage(), e, true);
    }
  }

  public List<Change> changes(Consumer<U> lambda) {
    Changes changes = new Changes();
    Objects.requireNonNull(lambda, "changes").accept(mapping.update(changes));
    return changes.list();
  }

  public Expr condition(Function<C, Condition> lambda) {
    return Expr.of(Objects.requireNonNull(lambda, "condition").apply(mapping.conditions()));
  }
}
