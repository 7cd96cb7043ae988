package dev.dynaloom.runtime;

import java.util.Map;

/**
 * How many enforced edges a node has, by edge type and by the node's part in them. A symmetric edge
 * counts under {@code from} alone. Asking for a type that is not counted in that part throws {@link
 * IllegalArgumentException}, as 0 could be untrue.
 *
 * @param total includes children, and types of edge that this code does not know
 */
public record EdgeCounts(
    long total, Map<Class<?>, Long> from, Map<Class<?>, Long> to, Map<Class<?>, Long> via) {
  /** Copies the maps. */
  public EdgeCounts {
    from = Map.copyOf(from);
    to = Map.copyOf(to);
    via = Map.copyOf(via);
  }

  /** The number of edges of this type that start at the node. */
  public long from(Class<?> edge) {
    return count(from, edge, "starts at");
  }

  /** The number of edges of this type that end at the node. */
  public long to(Class<?> edge) {
    return count(to, edge, "ends at");
  }

  /** The number of edges of this type that the node qualifies. */
  public long via(Class<?> edge) {
    return count(via, edge, "is qualified by");
  }

  private static long count(Map<Class<?>, Long> counts, Class<?> edge, String relation) {
    Long count = counts.get(edge);
    if (count == null) {
      throw new IllegalArgumentException(
          edge.getSimpleName()
              + " is not counted here: it is no enforced edge that "
              + relation
              + " this type of node");
    }
    return count;
  }
}
