package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The rows of an item collection, from which generated code fills the result's parts. */
public final class CollectionRows {
  private final Schema schema;
  private final List<Members.Row> rows;

  CollectionRows(Schema schema, List<Members.Row> rows) {
    this.schema = schema;
    this.rows = rows;
  }

  /** The rows of one member, which tells apart those of a type that is a member twice. */
  public CollectionRows of(String member) {
    return new CollectionRows(
        schema, rows.stream().filter(row -> row.member().name().equals(member)).toList());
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
    return rows.stream()
        .filter(row -> wanted.test(row.kind()))
        .map(row -> binding.read(row.attributes()))
        .toList();
  }
}
