package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.export.Grants.BATCH_GET;
import static dev.dynaloom.tools.internal.export.Grants.CHECK;
import static dev.dynaloom.tools.internal.export.Grants.DELETE;
import static dev.dynaloom.tools.internal.export.Grants.GET;
import static dev.dynaloom.tools.internal.export.Grants.PUT;
import static dev.dynaloom.tools.internal.export.Grants.QUERY;
import static dev.dynaloom.tools.internal.export.Grants.UPDATE;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The requests that a write can send, those after a lost answer or a race included. DynamoDB
 * authorises a transaction action by action, so transactions need no grant of their own.
 */
final class WriteNeeds {
  private final Layout layout;
  private final Grants grants;

  WriteNeeds(Layout layout, Grants grants) {
    this.layout = layout;
    this.grants = grants;
  }

  void create(TypeLayout type) {
    insert(type);
    List<Reference> copied = model(type).copying();
    readNodes(copied).forEach(grants::add);
    // Any other create ends with its first refusal.
    if (!copied.isEmpty() || type.ttl() != null) {
      reread(type, model(type).counted());
    }
    if (type.ttl() != null) {
      grants.optionally(type.main().key(), GET);
    }
  }

  private void insert(TypeLayout type) {
    grants.onRows(type, PUT, Role.values());
    grants.onRows(type, QUERY, Role.HISTORY);
    count(type);
    if (type.ttl() != null) {
      // An expired row may still be there, and is then changed into the new one.
      grants.onMain(type, UPDATE);
      grants.onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    }
  }

  void put(TypeLayout type) {
    readWithNodes(type);
    change(type);
    insert(type);
    checkNodes(model(type).copying());
    reread(type, model(type).counted());
    if (!model(type).counted().isEmpty()) {
      // putAll takes several links at a time.
      grants.onMain(type, BATCH_GET);
    }
  }

  void update(TypeLayout type) {
    grants.onMain(type, GET);
    change(type);
    upgrade(type, model(type).copying());
  }

  /** Unlike a create, it goes on after a refusal. */
  void upsert(TypeLayout type) {
    update(type);
    create(type);
    reread(type, model(type).counted());
  }

  void getAndDelete(TypeLayout type) {
    if (model(type).readsValue(Write.of(Write.Kind.DELETE), true)) {
      readWithNodes(type);
    }
    deleteOne(type);
  }

  /** A step checks the node and the edges where a rival has done its work. */
  void updateInSteps(TypeLayout node) {
    update(node);
    for (Relation copier : model(node).copiers()) {
      grants.onMain(node, CHECK);
      grants.onMain(copier.child(), CHECK);
    }
  }

  private void change(TypeLayout type) {
    rewrite(type);
    for (Relation copier : model(type).copiers()) {
      grants.list(copier);
      grants.onMain(type, BATCH_GET);
      rewrite(copier.child());
      upgrade(
          copier.child(),
          model(copier.child()).copying().stream()
              .filter(end -> !end.equals(copier.reference()))
              .toList());
    }
  }

  private void rewrite(TypeLayout type) {
    grants.onMain(type, UPDATE);
    grants.onRows(type, PUT, Role.MIRROR, Role.GUARD, Role.LOOKUP, Role.HISTORY);
    grants.onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    if (type.isSymmetric()) {
      grants.onMain(type, PUT);
    }
    reread(type, List.of());
  }

  /** A link that another release wrote gets new copies, and is counted if it was not. */
  private void upgrade(TypeLayout type, List<Reference> copied) {
    readNodes(copied).forEach(read -> grants.add(read.optional()));
    checkNodes(copied);
    reread(type, copied);
    if (type.references().stream().anyMatch(end -> end.countedSince() > 0)) {
      count(type);
      reread(type, model(type).counted());
    }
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

  private boolean deleteReadsFirst(TypeLayout type) {
    return model(type).readsValue(Write.of(Write.Kind.DELETE), false);
  }

  private void deleteOne(TypeLayout type) {
    List<Reference> counted = model(type).counted();
    // A plain delete whose answer is lost looks at the row. A transaction is sent again instead.
    if (deleteReadsFirst(type) || (counted.isEmpty() && type.rows().size() == 1)) {
      readWithNodes(type);
    }
    // A refused unlink reads whichever of the edge and the nodes that it copies it has not seen.
    for (Reference end : model(type).copying()) {
      grants.onMain(type, GET, BATCH_GET);
      grants.onMain(layout.type(end.node()), GET, BATCH_GET);
    }
    grants.onRows(type, DELETE, Role.MAIN, Role.MIRROR, Role.GUARD, Role.LOOKUP);
    grants.onRows(type, PUT, Role.HISTORY);
    grants.onRows(type, QUERY, Role.HISTORY);
    count(type);
    grants.optionally(type.main().key(), GET);
    reread(type, counted);
  }

  /** An edge is read in one batch with the nodes that it copies from. */
  private void readWithNodes(TypeLayout type) {
    List<Reference> copied = model(type).copying();
    grants.onMain(type, copied.isEmpty() ? GET : BATCH_GET);
    copied.forEach(end -> grants.onMain(layout.type(end.node()), BATCH_GET));
  }

  /** The reads of these nodes without their edge. */
  private List<Grant> readNodes(List<Reference> ends) {
    List<Grant> reads = new ArrayList<>();
    for (Reference end : ends) {
      if (ends.size() > 1) {
        reads.add(Grant.on(keyOf(end), BATCH_GET));
      }
      // Both ends may be one node.
      if (ends.stream().allMatch(other -> other.node().equals(end.node()))) {
        reads.add(Grant.on(keyOf(end), GET));
      }
    }
    return reads;
  }

  /** A write that loses a race reads again, in one batch, all the rows that have refused it. */
  private void reread(TypeLayout type, List<Reference> nodes) {
    List<Placement> conditioned =
        Stream.concat(
                type.rows().stream().filter(row -> row.role() != Role.MIRROR).map(RowLayout::key),
                nodes.stream().map(this::keyOf))
            .toList();
    if (conditioned.size() > 1) {
      conditioned.forEach(key -> grants.optionally(key, BATCH_GET));
    }
  }

  private void count(TypeLayout edge) {
    model(edge).counted().forEach(end -> grants.on(keyOf(end), UPDATE));
  }

  private void checkNodes(List<Reference> nodes) {
    nodes.forEach(end -> grants.on(keyOf(end), CHECK));
  }

  void check(TypeLayout type) {
    grants.onMain(type, CHECK);
    if (model(type).readsValue(Write.of(Write.Kind.CHECK), false)) {
      grants.onMain(type, GET);
    }
    // DynamoDB cannot test a default, nor a symmetric link from its other end.
    if (!type.having(TypeLayout.Trait.DEFAULTED).isEmpty() || type.isSymmetric()) {
      grants.optionally(type.main().key(), GET);
    }
  }

  void deleteWithEdges(TypeLayout node) {
    grants.awaitCounts(node);
    grants.onMain(node, UPDATE, CHECK);
    delete(node);
    for (Relation at : model(node).children()) {
      grants.list(at);
      delete(at.child());
    }
  }

  void drafts(TypeLayout type) {
    put(type);
    grants.onMain(type, BATCH_GET);
    for (String action : List.of(GET, BATCH_GET, DELETE)) {
      grants.onRows(type, action, Role.HISTORY);
    }
  }

  /** What the role's writes need when they go together, and an idempotency token. */
  void transaction(Workload.Role role) {
    grants.on(SystemRow.TOKEN, GET, PUT);
    List<Grant> alone = new ArrayList<>();
    for (ApiOperation action : role.operations()) {
      if (action.kind().isAction()) {
        alone.addAll(Needs.of(layout, action, role));
      }
      if (action.kind() == ApiOperation.Kind.DELETE
          || action.kind() == ApiOperation.Kind.GET_AND_DELETE) {
        // For a value that is absent.
        grants.onMain(layout.type(action.type()), CHECK);
      }
    }
    // What they read comes in one batch, and after a lost race so does any row that they write.
    if (alone.stream().anyMatch(grant -> grant.action().matches(GET + "|" + BATCH_GET))) {
      for (Grant grant : alone.stream().filter(each -> each.resource().isEmpty()).toList()) {
        Grant batch = Grant.onTable(BATCH_GET, grant.prefix());
        grants.add(grant.essential() && grant.action().equals(GET) ? batch : batch.optional());
      }
      grants.add(Grant.onTable(BATCH_GET, SystemRow.TOKEN.prefix(layout.primary())).optional());
    }
  }

  private Placement keyOf(Reference node) {
    return layout.type(node.node()).main().key();
  }

  private WriteModel model(TypeLayout type) {
    return new WriteModel(layout, type);
  }
}
