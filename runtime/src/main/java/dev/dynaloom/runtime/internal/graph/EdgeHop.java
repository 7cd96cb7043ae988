package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;

/**
 * A hop, as generated code names it.
 *
 * @param edge the edge's stored name
 * @param forward whether it leads from the from end to the to end
 * @param <F> the node that it leaves
 * @param <N> the node that it reaches
 * @param <K> that node's key
 */
public record EdgeHop<F, N, K extends ItemKey<N>>(String edge, boolean forward)
    implements Hop<F, N, K> {

  static EdgeHop<?, ?, ?> of(Hop<?, ?, ?> hop) {
    if (hop instanceof EdgeHop<?, ?, ?> known) {
      return known;
    }
    throw new IllegalArgumentException("A hop must come from an edge's store, not " + hop);
  }

  Reference near(Layout layout) {
    return layout.type(edge).references().get(forward ? 0 : 1);
  }

  Reference far(Layout layout) {
    return layout.type(edge).references().get(forward ? 1 : 0);
  }
}
