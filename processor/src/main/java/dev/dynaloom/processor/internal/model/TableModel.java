package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One table and all that it stores. Every list is in an order that does not depend on the order of
 * declarations.
 *
 * @param root the interface annotated with {@code @Table}
 * @param stream whether the table needs a stream: it was asked for, or there is an aggregate or an
 *     eventual copy
 * @param items entities and edges, by type name
 * @param collections by name
 * @param structures the nested types and sealed variants that fields refer to, by qualified name
 * @param deprecations whether a class of the model, or a member of one, is deprecated
 */
public record TableModel(
    String name,
    ClassRef root,
    char separator,
    boolean predicateCatalog,
    boolean stream,
    TableSchema schema,
    List<ItemType> items,
    List<CollectionPattern> collections,
    List<Structure> structures,
    boolean deprecations,
    Location location) {
  public TableModel {
    items = List.copyOf(items);
    collections = List.copyOf(collections);
    structures = List.copyOf(structures);
  }

  public TableModel withItems(List<ItemType> others) {
    return new TableModel(
        name,
        root,
        separator,
        predicateCatalog,
        stream,
        schema,
        others,
        collections,
        structures,
        deprecations,
        location);
  }

  public List<ItemType> entities() {
    return items.stream().filter(item -> item.edge() == null).toList();
  }

  /** A type that has a tenant field, if there is any. All such fields are stored alike. */
  public Optional<ItemType> anyOfATenant() {
    return items.stream().filter(item -> item.tenant() != null).findFirst();
  }

  public List<ItemType> edges() {
    return items.stream().filter(item -> item.edge() != null).toList();
  }

  /** Returns the entity or edge that an end or a member refers to. */
  public ItemType item(ClassRef type) {
    return find(type).orElseThrow();
  }

  /** Empty only in a model with errors. */
  public Optional<ItemType> find(ClassRef type) {
    return items.stream().filter(item -> item.javaClass().equals(type)).findFirst();
  }

  /** Returns the structure that a nested type or a variant refers to. */
  public Structure structure(ClassRef type) {
    return structures.stream().filter(s -> s.javaClass().equals(type)).findFirst().orElseThrow();
  }

  /** Whether the table gets a method for its catalogue. A type or a collection keeps that name. */
  public boolean listsPredicates() {
    return predicateCatalog
        && Stream.concat(
                items.stream().map(ItemType::accessor),
                collections.stream().map(CollectionPattern::name))
            .noneMatch("predicates"::equals);
  }

  /** Whether some edge has an end at the type. */
  public boolean isNode(ItemType item) {
    return items.stream()
        .map(ItemType::edge)
        .anyMatch(
            edge ->
                edge != null
                    && edge.ends().stream().anyMatch(end -> end.node().equals(item.javaClass())));
  }

  /** The entity or edge with that stored name. */
  public ItemType named(String type) {
    return items.stream().filter(item -> item.typeName().equals(type)).findFirst().orElseThrow();
  }

  /** The type of a key attribute of the table or of a declared index. */
  public AttributeType typeOfKey(String attribute) {
    if (schema.numericKeys().contains(attribute)) {
      return AttributeType.N;
    }
    boolean binary =
        schema.binaryKeys().contains(attribute)
            || items.stream()
                .flatMap(item -> item.fields().stream())
                .anyMatch(
                    field ->
                        !field.keyOnly()
                            && field.attribute().equals(attribute)
                            && field.type().keyType().orElse(null) == ScalarType.BINARY);
    return binary ? AttributeType.B : AttributeType.S;
  }

  /** Why the table's own keys cannot hold derived ones, which are strings. */
  public Optional<String> nonTextKey() {
    return schema.primaryKey().stream()
        .map(this::typeOfKey)
        .filter(type -> type != AttributeType.S)
        .findFirst()
        .map(type -> type == AttributeType.N ? "numeric" : "binary");
  }
}
