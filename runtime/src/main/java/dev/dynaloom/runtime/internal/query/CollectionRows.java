package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.PatternLayout.Member;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.schema.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The values of an item collection, from which generated code fills the result's parts. */
public final class CollectionRows {
  private final List<Found> found;

  /** The value in a member's row. */
  record Found(Member member, StoredRows.Kind kind, Object value) {}

  CollectionRows(List<Found> found) {
    this.found = found;
  }

  /** The rows of one member, which tells apart those of a type that is a member twice. */
  public CollectionRows of(String member) {
    return new CollectionRows(
        found.stream().filter(row -> row.member().name().equals(member)).toList());
  }

  /** The member of which there is at most one. */
  public <T, K extends ItemKey<T>> Optional<T> one(Mapping<T, K, ?, ?> mapping) {
    return all(mapping).stream().findFirst();
  }

  /** The values of one type, in the order of their keys. */
  public <T, K extends ItemKey<T>> List<T> all(Mapping<T, K, ?, ?> mapping) {
    return values(mapping.javaType(), kind -> kind.type().name().equals(mapping.type()));
  }

  /** The values in one kind of row, which tells a node's outgoing edges from its incoming. */
  public <T, K extends ItemKey<T>> List<T> all(Mapping<T, K, ?, ?> mapping, String rowKind) {
    return values(mapping.javaType(), kind -> kind.row().kind().equals(rowKind));
  }

  private <T> List<T> values(Class<T> type, Predicate<StoredRows.Kind> wanted) {
    return found.stream()
        .filter(row -> wanted.test(row.kind()))
        .map(row -> type.cast(row.value()))
        .toList();
  }
}
