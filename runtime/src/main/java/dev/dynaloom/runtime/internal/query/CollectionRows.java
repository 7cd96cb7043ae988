package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rows of an item collection, from which generated code fills the result's parts. */
public final class CollectionRows {
  private final Schema schema;
  private final List<Entry> entries = new ArrayList<>();

  private record Entry(StoredRows.Kind kind, Map<String, AttributeValue> row) {}

  CollectionRows(Schema schema, List<Map<String, AttributeValue>> rows) {
    this.schema = schema;
    for (Map<String, AttributeValue> row : rows) {
      entries.add(new Entry(Objects.requireNonNull(schema.storedRows().kindOf(row)), row));
    }
  }

  /** The member of which there is at most one. */
  public <T, K extends ItemKey<T>> Optional<T> one(Mapping<T, K, ?, ?> mapping) {
    return all(mapping).stream().findFirst();
  }

  /** The values of one type, in the order of their keys. */
  public <T, K extends ItemKey<T>> List<T> all(Mapping<T, K, ?, ?> mapping) {
    return read(mapping, kind -> kind.type().name().equals(mapping.type()));
  }

  /** The values in one kind of row, which tells a node's outgoing edges from its incoming. */
  public <T, K extends ItemKey<T>> List<T> all(Mapping<T, K, ?, ?> mapping, String rowKind) {
    return read(mapping, kind -> kind.row().kind().equals(rowKind));
  }

  private <T, K extends ItemKey<T>> List<T> read(
      Mapping<T, K, ?, ?> mapping, Predicate<StoredRows.Kind> wanted) {
    TypedBinding<T, K, ?, ?> binding = schema.binding(mapping);
    return entries.stream()
        .filter(entry -> wanted.test(entry.kind()))
        .map(entry -> binding.read(entry.row()))
        .toList();
  }

  static <R> Op<R> read(Selection selection, Function<CollectionRows, R> assembler) {
    Schema schema = selection.session().schema();
    return selection.rows().map(rows -> assembler.apply(new CollectionRows(schema, rows)));
  }
}
