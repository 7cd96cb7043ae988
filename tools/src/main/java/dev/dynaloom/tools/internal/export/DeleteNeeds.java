package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.export.Grants.BATCH_GET;
import static dev.dynaloom.tools.internal.export.Grants.CHECK;
import static dev.dynaloom.tools.internal.export.Grants.DELETE;
import static dev.dynaloom.tools.internal.export.Grants.GET;
import static dev.dynaloom.tools.internal.export.Grants.PUT;
import static dev.dynaloom.tools.internal.export.Grants.QUERY;
import static dev.dynaloom.tools.internal.export.Grants.UPDATE;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.List;

/** As {@link WriteNeeds}, for the calls that delete. */
final class DeleteNeeds {
  private final Layout layout;
  private final Grants grants;
  private final WriteReads reads;

  DeleteNeeds(DesignUnderLoad design, Grants grants) {
    this.layout = design.layout();
    this.grants = grants;
    this.reads = new WriteReads(design, grants);
  }

  void delete(TypeLayout type) {
    deleteOne(type);
    // Enforced links are removed several to a transaction, which checks those that are absent.
    if (!model(type).counted().isEmpty()) {
      grants.onMain(type, CHECK);
      if (deleteReadsFirst(type)) {
        grants.onMain(type, BATCH_GET);
      }
    }
  }

  void getAndDelete(TypeLayout type) {
    if (model(type).readsValue(Write.of(Write.Kind.DELETE), true)) {
      reads.withNodes(type, readToDelete(type));
    }
    deleteOne(type);
  }

  void deleteWithEdges(TypeLayout node) {
    grants.awaitCounts(node);
    grants.onMain(node, UPDATE, CHECK);
    delete(node);
    for (Relation at : model(node).children()) {
      if (at.reference().isEnd()) {
        grants.list(at);
        grants.awaitListing(at);
        delete(at.child());
      }
    }
  }

  private boolean deleteReadsFirst(TypeLayout type) {
    return model(type).readsValue(Write.of(Write.Kind.DELETE), false);
  }

  private void deleteOne(TypeLayout type) {
    List<Reference> counted = model(type).counted();
    // A plain delete whose answer is lost looks at the row. A transaction is sent again instead.
    if (deleteReadsFirst(type) || (counted.isEmpty() && type.rows().size() == 1)) {
      reads.withNodes(type, readToDelete(type));
    }
    // A refused unlink reads whichever of the edge and the nodes that it copies it has not seen.
    for (Reference end : readToDelete(type)) {
      grants.onMain(type, GET, BATCH_GET);
      grants.onMain(layout.type(end.node()), GET, BATCH_GET);
    }
    grants.onRows(type, DELETE, Role.MAIN, Role.MIRROR, Role.GUARD, Role.LOOKUP);
    grants.onRows(type, PUT, Role.HISTORY);
    grants.onRows(type, QUERY, Role.HISTORY);
    grants.onNodes(model(type).counted(), UPDATE);
    grants.optionally(type.main().key(), GET);
    reads.again(type, counted);
    grants.awaitBackfillIf(
        model(type).children().stream()
            .anyMatch(at -> !at.reference().isEnd() && at.reference().countedSince() > 0));
  }

  private List<Reference> readToDelete(TypeLayout type) {
    return model(type).nodesRead(Write.of(Write.Kind.DELETE));
  }

  private WriteModel model(TypeLayout type) {
    return new WriteModel(layout, type);
  }
}
