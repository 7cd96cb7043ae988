package dev.dynaloom.internal.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * One kind of row that a value owns.
 *
 * @param kind unique in the table, and stored in the type attribute. A main row's is its type's
 *     name
 * @param key where the row is in the table. Main and mirror keys depend on the id alone. Guard,
 *     lookup and history partition keys begin with an underscore, which keeps them apart from
 *     users' types; a lookup key includes the id, and a history key the version
 * @param indexes the indexes that it is in; only main and mirror rows have any. Several placements
 *     may name one index, if no value can have more than one of them
 * @param only the attributes that a lookup row holds; empty for all
 * @param since the type's revision that added this kind to stored data, or 0 if no value was ever
 *     stored without it
 */
public record RowLayout(
    String kind, Role role, Placement key, List<Placement> indexes, List<String> only, int since) {

  /** What a row is for. */
  public enum Role {
    /** The value itself, with the bookkeeping. */
    MAIN,
    /** An edge as seen from another end, or in another order. */
    MIRROR,
    /** The claim to a unique value. It holds only its owner's key. */
    GUARD,
    /** A copy under another key, for a strongly consistent pattern. */
    LOOKUP,
    /** One version. These rows are added to and never diffed. */
    HISTORY;

    /**
     * Whether the id alone gives its key. The main row lists the keys of guards and lookup rows.
     */
    public boolean followsFromId() {
      return this == MAIN || this == MIRROR;
    }

    /** Whether it holds the value as it is now. */
    public boolean holdsValue() {
      return followsFromId() || this == LOOKUP;
    }
  }

  public RowLayout {
    indexes = List.copyOf(indexes);
    only = List.copyOf(only);
  }

  public static RowLayout of(String kind, Role role, Placement key, Placement... indexes) {
    return new RowLayout(kind, role, key, List.of(indexes), List.of(), 0);
  }

  /** Its place in the table, then in each index. */
  public List<Placement> placements() {
    return Stream.concat(Stream.of(key), indexes.stream()).toList();
  }

  public RowLayout withOnly(List<String> attributes) {
    return new RowLayout(kind, role, key, indexes, attributes, since);
  }

  public RowLayout withSince(int revision) {
    return new RowLayout(kind, role, key, indexes, only, revision);
  }
}
