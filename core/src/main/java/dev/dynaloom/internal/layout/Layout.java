package dev.dynaloom.internal.layout;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One table.
 *
 * @param table the table's default name
 * @param primary the table's own keys
 * @param indexes its secondary indexes
 * @param typeAttribute holds each row's {@link RowLayout#kind}; null where keys alone tell kinds
 *     apart
 * @param ttlAttribute the attribute by which DynamoDB expires rows. Each type's {@link
 *     TypeLayout#ttl} is copied into it, on all the rows that the value owns
 * @param stream whether the table has a stream, with old and new images
 * @param catalogue the predicate catalogue, or empty
 */
public record Layout(
    String table,
    IndexLayout primary,
    List<IndexLayout> indexes,
    @Nullable String typeAttribute,
    @Nullable String ttlAttribute,
    boolean stream,
    List<TypeLayout> types,
    List<PatternLayout> patterns,
    List<AggregateLayout> aggregates,
    List<CatalogueRow> catalogue) {

  /** A row that names a predicate. The sort key is null if the table has none. */
  public record CatalogueRow(String predicate, String partitionKey, @Nullable String sortKey) {}

  public Layout {
    indexes = List.copyOf(indexes);
    types = List.copyOf(types);
    patterns = List.copyOf(patterns);
    aggregates = List.copyOf(aggregates);
    catalogue = List.copyOf(catalogue);
  }

  /** Returns the index of that name, or the table's own keys for null. */
  public IndexLayout index(@Nullable String name) {
    return name == null
        ? primary
        : find(indexes, index -> name.equals(index.name()), "index " + name);
  }

  public TypeLayout type(String name) {
    return find(types, type -> type.name().equals(name), "type " + name);
  }

  public PatternLayout pattern(String name) {
    return find(patterns, pattern -> pattern.name().equals(name), "pattern " + name);
  }

  /** Returns the type that owns rows of that kind. */
  public TypeLayout ownerOf(String kind) {
    return find(
        types,
        type -> type.rows().stream().anyMatch(row -> row.kind().equals(kind)),
        "kind of row " + kind);
  }

  private <T> T find(List<T> candidates, Predicate<T> test, String what) {
    for (T candidate : candidates) {
      if (test.test(candidate)) {
        return candidate;
      }
    }
    throw new IllegalArgumentException("Table " + table + " has no " + what);
  }
}
