package dev.dynaloom.processor.internal.model;

import java.util.List;

/**
 * One table and all that it stores. Every list is in an order that does not depend on the order of
 * declarations.
 *
 * @param root the interface annotated with {@code @Table}
 * @param stream whether the table needs a stream: it was asked for, or there is an aggregate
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

  public List<ItemType> entities() {
    return items.stream().filter(item -> item.edge() == null).toList();
  }

  public List<ItemType> edges() {
    return items.stream().filter(item -> item.edge() != null).toList();
  }

  /** Returns the entity or edge that an end or a member refers to. */
  public ItemType item(ClassRef type) {
    for (ItemType item : items) {
      if (item.javaClass().equals(type)) {
        return item;
      }
    }
    throw new IllegalArgumentException(type + " is not stored in table " + name);
  }

  /** Returns the structure that a nested type or a variant refers to. */
  public Structure structure(ClassRef type) {
    for (Structure structure : structures) {
      if (structure.javaClass().equals(type)) {
        return structure;
      }
    }
    throw new IllegalArgumentException(type + " is not nested in any item of table " + name);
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
}
