package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.export.Grants.BATCH_GET;
import static dev.dynaloom.tools.internal.export.Grants.GET;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The reads that go with writes: before one, and again after it has lost a race. */
record WriteReads(DesignUnderLoad design, Grants grants) {
  /** A value is read in one batch with the nodes that it copies from, if it names any. */
  void withNodes(TypeLayout type, List<Reference> copied) {
    if (copied.stream().allMatch(node -> mayBeAbsent(type, node))) {
      grants.onMain(type, GET);
    }
    for (Reference node : copied) {
      grants.onMain(type, BATCH_GET);
      grants.on(grants.keyOf(node), BATCH_GET);
    }
  }

  /** The reads of these nodes without their edge. */
  List<Grant> ofNodes(List<Reference> ends) {
    List<Grant> reads = new ArrayList<>();
    for (Reference end : ends) {
      if (ends.size() > 1) {
        reads.add(grants.of(grants.keyOf(end), BATCH_GET));
      }
      // Both ends may be one node, and a parent may be absent.
      if (ends.stream().allMatch(other -> other.node().equals(end.node()) || !other.isEnd())) {
        reads.add(grants.of(grants.keyOf(end), GET));
      }
    }
    return reads;
  }

  /** A write that loses a race reads again, in one batch, all the rows that have refused it. */
  void again(TypeLayout type, List<Reference> nodes) {
    List<Placement> conditioned =
        Stream.concat(
                type.rows().stream().filter(row -> row.role() != Role.MIRROR).map(RowLayout::key),
                nodes.stream().map(grants::keyOf))
            .toList();
    if (conditioned.size() > 1) {
      conditioned.forEach(key -> grants.optionally(key, BATCH_GET));
    }
  }

  private boolean mayBeAbsent(TypeLayout type, Reference node) {
    return design.item(type.name()).fields().stream()
        .anyMatch(field -> !field.required() && node.attributes().contains(field.attribute()));
  }
}
