package dev.dynaloom.runtime;

/**
 * What a transaction can do with an {@code @AppendOnly} edge.
 *
 * @param <T> the edge
 */
public interface AppendOnlyEdgeActions<T> {
  /** See {@link EdgeStore#link}. */
  void link(T edge);
}
