package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.operation.Edges;
import dev.dynaloom.tools.internal.operation.WriteRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The consistent reads that a write makes before it can tell which rows to change.
 *
 * @param requests how many requests they take
 */
record ReadsFirst(int requests, List<Touch> touches) {

  static ReadsFirst of(
      Layout layout,
      Statistics statistics,
      ReadCosts reads,
      ApiOperation write,
      Collection<String> changed) {
    TypeLayout type = layout.type(write.type());
    List<Touch> touches = new ArrayList<>();
    if (WriteRules.readsFirst(layout, type, write.kind(), changed)) {
      touches.add(reads.get(type, type.main(), true));
    }
    boolean blindUnlink = write.kind() == ApiOperation.Kind.DELETE && touches.isEmpty();
    if (write.kind() != ApiOperation.Kind.UPDATE && !blindUnlink) {
      for (EdgeLayout.End end : WriteRules.copiedEnds(type)) {
        TypeLayout node = layout.type(end.node());
        touches.add(reads.get(node, node.main(), true));
      }
    }
    // Those go in one batch.
    int requests = Math.min(1, touches.size());
    if (write.kind() == ApiOperation.Kind.CREATE) {
      // A value that is created again carries on from its last version.
      for (RowLayout history : type.rows(RowLayout.Role.HISTORY)) {
        touches.add(reads.get(type, history, true));
        requests++;
      }
    }
    List<Edges.End> copiers = WriteRules.copiers(layout, type, changed);
    for (Edges.End copier : copiers) {
      double links = statistics.linksPerNode(copier.edge().name(), type.name());
      // One listing covers both ends of a symmetric edge.
      if (copier.end().listing() != null) {
        touches.add(reads.listing(copier, links));
        requests++;
      }
      touches.add(reads.get(copier.edge(), copier.edge().main(), true).times(links));
    }
    // The edges' main rows go in one more batch.
    return new ReadsFirst(requests + (copiers.isEmpty() ? 0 : 1), touches);
  }
}
