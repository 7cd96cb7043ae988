package dev.dynaloom.internal.layout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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

  public Layout withTypes(List<TypeLayout> others) {
    return new Layout(
        table,
        primary,
        indexes,
        typeAttribute,
        ttlAttribute,
        stream,
        others,
        patterns,
        aggregates,
        catalogue);
  }

  public Layout withPatterns(List<PatternLayout> others) {
    return new Layout(
        table,
        primary,
        indexes,
        typeAttribute,
        ttlAttribute,
        stream,
        types,
        others,
        aggregates,
        catalogue);
  }

  /** The table's own keys, then its indexes. */
  public List<IndexLayout> places() {
    return Stream.concat(Stream.of(primary), indexes.stream()).toList();
  }

  /** Returns the index of that name, or the table's own keys for null. */
  public IndexLayout index(@Nullable String name) {
    return name == null ? primary : find(indexes, IndexLayout::name, name, "index");
  }

  public TypeLayout type(String name) {
    return find(types, TypeLayout::name, name, "type");
  }

  public PatternLayout pattern(String name) {
    for (AggregateLayout aggregate : aggregates) {
      for (PatternLayout pattern : aggregate.patterns()) {
        if (pattern.name().equals(name)) {
          return pattern;
        }
      }
    }
    return find(patterns, PatternLayout::name, name, "pattern");
  }

  /** The patterns that read values, then those that read an aggregate's groups. */
  public List<PatternLayout> allPatterns() {
    return Stream.concat(
            patterns.stream(),
            aggregates.stream().flatMap(aggregate -> aggregate.patterns().stream()))
        .toList();
  }

  public boolean readsGroups(PatternLayout pattern) {
    return !aggregates.isEmpty() && aggregate(pattern.kinds().get(0)).isPresent();
  }

  /**
   * What a read of some attributes must ask for too, to tell a row's kind and whether it is live.
   */
  public List<String> statusAttributes() {
    return Stream.of(typeAttribute, ttlAttribute).filter(Objects::nonNull).toList();
  }

  /** The index keys of such a row from which its key-only fields are read. */
  public List<String> keysThatHoldFields(TypeLayout type, RowLayout row) {
    return type.keyOnly().isEmpty()
        ? List.of()
        : row.indexes().stream()
            .flatMap(place -> index(place.index()).keys().stream())
            .map(TypedAttribute::name)
            .toList();
  }

  /** The enforced references to nodes of this type. */
  public List<Relation> relationsTo(TypeLayout node) {
    List<Relation> relations = new ArrayList<>();
    for (TypeLayout child : types) {
      for (Reference reference : child.references()) {
        if (reference.isCounted() && reference.node().equals(node.name())) {
          relations.add(new Relation(child, reference));
        }
      }
    }
    return relations;
  }

  /** The kinds of row of Dynaloom's own that this table can hold. */
  public Set<SystemRow> systemRows() {
    Set<SystemRow> kinds = EnumSet.allOf(SystemRow.class);
    kinds.removeIf(
        kind ->
            (kind == SystemRow.RECEIPT && aggregates.isEmpty())
                || (kind == SystemRow.CHECKPOINT && !stream));
    return kinds;
  }

  /** Empty for an aggregate that only another release of the model has. */
  public Optional<AggregateLayout> aggregate(@Nullable String name) {
    return aggregates.stream().filter(aggregate -> aggregate.name().equals(name)).findFirst();
  }

  public List<AggregateLayout> aggregatesOver(TypeLayout type) {
    return aggregates.isEmpty()
        ? aggregates
        : aggregates.stream().filter(aggregate -> aggregate.source().equals(type.name())).toList();
  }

  /** Returns the type that owns rows of that kind. */
  public TypeLayout ownerOf(String kind) {
    for (TypeLayout type : types) {
      for (RowLayout row : type.rows()) {
        if (row.kind().equals(kind)) {
          return type;
        }
      }
    }
    throw missing("kind of row", kind);
  }

  private <T> T find(
      List<T> candidates, Function<T, @Nullable String> nameOf, String name, String what) {
    for (int i = 0; i < candidates.size(); i++) {
      if (name.equals(nameOf.apply(candidates.get(i)))) {
        return candidates.get(i);
      }
    }
    throw missing(what, name);
  }

  private IllegalArgumentException missing(String what, String name) {
    return new IllegalArgumentException("Table " + table + " has no " + what + " " + name);
  }

  /** Every derived key has the same. */
  public char separator() {
    return types.isEmpty() ? '#' : types.get(0).main().key().partition().get(0).separator();
  }

  /** The id attributes that are keys of the table too, in a type that has rows under other keys. */
  public List<TypedAttribute> displacedId(TypeLayout type) {
    return type.rows().size() == 1
        ? List.of()
        : primary.keys().stream().filter(key -> type.id().contains(key.name())).toList();
  }
}
