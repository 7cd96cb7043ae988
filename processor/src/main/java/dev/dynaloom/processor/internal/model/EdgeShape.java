package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What makes an item type an edge.
 *
 * @param predicate null if the ends' types name the relationship
 * @param inverse the predicate as seen from the far end; only on a mirrored edge
 * @param reverse whether the edge can be read from its far end; always true if mirrored
 * @param copies by field name
 */
public record EdgeShape(
    @Nullable String predicate,
    @Nullable String inverse,
    boolean mirrored,
    boolean reverse,
    boolean enforced,
    End from,
    End to,
    @Nullable End via,
    List<Copy> copies) {
  public EdgeShape {
    copies = List.copyOf(copies);
  }

  /** The part that a node plays in an edge. */
  public enum Role {
    FROM,
    TO,
    VIA;

    /** Its word in the names of methods, listings and counters. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A node that an edge refers to.
   *
   * @param fields the edge's own fields, one for each of the node's ids and in their order. Ends
   *     share the edge's tenant field
   */
  public record End(Role role, ClassRef node, List<Field> fields) {
    public End {
      fields = List.copyOf(fields);
    }
  }

  /**
   * A field of the edge that repeats a field of a node. Their types {@link FieldType#matches
   * match}.
   *
   * @param source the node's field
   */
  public record Copy(Field field, Role end, Field source, boolean eventual) {}

  /** Whether a link from a to b is the same link as one from b to a. */
  public boolean symmetric() {
    return mirrored && inverse == null && from.node().equals(to.node());
  }

  /** From, to, and via if there is one. */
  public List<End> ends() {
    return via == null ? List.of(from, to) : List.of(from, to, via);
  }

  public End end(Role role) {
    return switch (role) {
      case FROM -> from;
      case TO -> to;
      case VIA -> Objects.requireNonNull(via, "the edge has no qualifier");
    };
  }
}
