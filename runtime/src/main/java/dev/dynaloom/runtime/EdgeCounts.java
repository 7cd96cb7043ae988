package dev.dynaloom.runtime;

import java.util.Map;

/**
 * How many enforced edges a node has, by edge type and by the node's part in them. A symmetric edge
 * counts under {@code from} alone.
 *
 * @param total includes types of edge that this code does not know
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
    return from.getOrDefault(edge, 0L);
  }

  /** The number of edges of this type that end at the node. */
  public long to(Class<?> edge) {
    return to.getOrDefault(edge, 0L);
  }

  /** The number of edges of this type that the node qualifies. */
  public long via(Class<?> edge) {
    return via.getOrDefault(edge, 0L);
  }
}
