package dev.dynaloom.internal.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What makes a type an edge.
 *
 * <p>A symmetric edge lists only the rows of one end. The other end's rows are the same kinds, made
 * from the value with its {@code swaps} exchanged, and are in no index. Of the two orientations the
 * one with the lower main key is the main row.
 *
 * @param ends from, to, and via if there is one
 * @param swaps on a symmetric edge, each attribute of the from end (ids and copies) with its
 *     counterpart; otherwise empty
 * @param countedSince the revision that made stored edges enforced, or 0. An edge with an older
 *     stamp is in no node's count
 */
public record EdgeLayout(List<End> ends, List<Swap> swaps, int countedSince) {

  /** The part that a node plays in an edge. */
  public enum Side {
    FROM,
    TO,
    VIA
  }

  /**
   * One node of the edge.
   *
   * @param node the node's type
   * @param attributes the edge's attributes that hold the node's id, in the order of that id
   * @param counter the node's attribute that counts these edges, or null if the edge is not
   *     enforced. It begins with {@code _edges.}, and both ends of a symmetric edge share one
   * @param listing the pattern that lists these edges, binding {@code attributes}; null if there is
   *     none, and at the to end of a symmetric edge, which the from end's covers
   */
  public record End(
      Side side,
      String node,
      List<String> attributes,
      @Nullable String counter,
      @Nullable String listing,
      List<Copy> copies) {
    public End {
      attributes = List.copyOf(attributes);
      copies = List.copyOf(copies);
    }
  }

  /** An attribute of the edge that repeats the node's attribute {@code source}. */
  public record Copy(String attribute, String source) {}

  /** Two attributes that trade values when a symmetric edge is seen from its other end. */
  public record Swap(String from, String to) {}

  public EdgeLayout {
    ends = List.copyOf(ends);
    swaps = List.copyOf(swaps);
  }

  public EdgeLayout(List<End> ends, List<Swap> swaps) {
    this(ends, swaps, 0);
  }

  public EdgeLayout withCountedSince(int revision) {
    return new EdgeLayout(ends, swaps, revision);
  }

  public boolean isSymmetric() {
    return !swaps.isEmpty();
  }
}
