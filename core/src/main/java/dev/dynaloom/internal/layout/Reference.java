package dev.dynaloom.internal.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one type refer to a node. Each end of an edge is one.
 *
 * @param node the node's type
 * @param attributes those of the referring value that hold the node's id, in the order of that id
 * @param counter the node's attribute that counts these values, or null if the reference is not
 *     enforced. It begins with {@code _edges.}, and both ends of a symmetric edge share one
 * @param listing the pattern that lists these values, binding {@code attributes}; null if there is
 *     none, and at the to end of a symmetric edge, which the from end's covers
 * @param countedSince the revision that made stored values enforced, or 0. A value with an older
 *     stamp is not in the node's count
 */
public record Reference(
    Side side,
    String node,
    List<String> attributes,
    @Nullable String counter,
    @Nullable String listing,
    List<Copy> copies,
    int countedSince) {

  /** The part that the node plays. */
  public enum Side {
    FROM,
    TO,
    VIA
  }

  /** An attribute that repeats the node's attribute {@code source}. */
  public record Copy(String attribute, String source) {}

  public Reference {
    attributes = List.copyOf(attributes);
    copies = List.copyOf(copies);
  }

  public Reference withCountedSince(int revision) {
    return new Reference(side, node, attributes, counter, listing, copies, revision);
  }

  public boolean isCounted() {
    return counter != null;
  }

  public boolean hasCopies() {
    return !copies.isEmpty();
  }
}
