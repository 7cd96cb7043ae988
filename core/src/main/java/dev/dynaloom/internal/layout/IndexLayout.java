package dev.dynaloom.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the table or of one index. Only a global index may have several partition or sort
 * attributes, and any but a local one may lack a sort key.
 *
 * @param name null for the table
 * @param included the non-key attributes of an {@link Projection#INCLUDE} projection
 */
public record IndexLayout(
    @Nullable String name,
    Kind kind,
    List<TypedAttribute> partition,
    List<TypedAttribute> sort,
    Projection projection,
    List<String> included) {

  /** Where the keys belong. */
  public enum Kind {
    TABLE,
    GLOBAL,
    LOCAL
  }

  /** What an index holds besides keys. */
  public enum Projection {
    ALL,
    INCLUDE,
    KEYS_ONLY
  }

  public IndexLayout {
    partition = List.copyOf(partition);
    sort = List.copyOf(sort);
    included = List.copyOf(included);
  }

  public static IndexLayout table(String partition, String sort) {
    return withStringKeys(null, Kind.TABLE, partition, sort);
  }

  public static IndexLayout global(String name, String partition, String sort) {
    return withStringKeys(name, Kind.GLOBAL, partition, sort);
  }

  public static IndexLayout local(String name, String partition, String sort) {
    return withStringKeys(name, Kind.LOCAL, partition, sort);
  }

  public IndexLayout including(List<String> attributes) {
    return new IndexLayout(
        name,
        kind,
        partition,
        sort,
        attributes.isEmpty() ? Projection.KEYS_ONLY : Projection.INCLUDE,
        attributes);
  }

  /** Whether its entries have the attribute, apart from the table's keys, which all have. */
  public boolean holds(String attribute) {
    return projection == Projection.ALL
        || included.contains(attribute)
        || keys().stream().anyMatch(key -> key.name().equals(attribute));
  }

  /** The partition attributes, then the sort attributes. */
  public List<TypedAttribute> keys() {
    List<TypedAttribute> keys = new ArrayList<>(partition);
    keys.addAll(sort);
    return keys;
  }

  private static IndexLayout withStringKeys(
      @Nullable String name, Kind kind, String partition, String sort) {
    return new IndexLayout(
        name,
        kind,
        List.of(TypedAttribute.string(partition)),
        List.of(TypedAttribute.string(sort)),
        Projection.ALL,
        List.of());
  }
}
