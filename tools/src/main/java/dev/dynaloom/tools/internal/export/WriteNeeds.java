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
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The requests that a write can send, those after a lost answer or a race included. DynamoDB
 * authorises a transaction action by action, so transactions need no grant of their own.
 */
final class WriteNeeds {
  private final DesignUnderLoad design;
  private final Layout layout;
  private final Grants grants;

  WriteNeeds(DesignUnderLoad design, Grants grants) {
    this.design = design;
    this.layout = design.layout();
    this.grants = grants;
  }

  void create(TypeLayout type) {
    insert(type);
    List<Reference> copied = model(type).copying();
    readNodes(copied).forEach(grants::add);
    // Any other create ends with its first refusal.
    if (!copied.isEmpty() || type.ttl() != null || !type.parents().isEmpty()) {
      reread(type, model(type).counted());
    }
    if (type.ttl() != null) {
      grants.optionally(type.main().key(), GET);
    }
    type.parents().forEach(parent -> grants.optionally(keyOf(parent), GET));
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
    readWithNodes(type, model(type).copying());
    change(type);
    insert(type);
    checkNodes(model(type).copying());
    upgrade(type, List.of());
    changeParents(type);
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
    changeParents(type);
    // A child that moves is read together with the parent that it will copy from.
    List<Reference> joined =
        type.parents().stream()
            .filter(parent -> parent.hasCopies() && !type.id().containsAll(parent.attributes()))
            .toList();
    readWithNodes(type, joined);
    joined.stream()
        .filter(parent -> parent.attributes().size() > 1)
        .forEach(parent -> grants.on(keyOf(parent), GET));
  }

  /** A stored child may move, add another amount, or be counted for the first time. */
  private void changeParents(TypeLayout child) {
    for (Reference parent : child.parents()) {
      grants.on(keyOf(parent), UPDATE);

      reread(child, List.of(parent));
    }
  }

  /** Unlike a create, it goes on after a refusal. */
  void upsert(TypeLayout type) {
    update(type);
    create(type);
    reread(type, model(type).counted());
  }

  void getAndDelete(TypeLayout type) {
    if (model(type).readsValue(Write.of(Write.Kind.DELETE), true)) {
      readWithNodes(type, readToDelete(type));
    }
    deleteOne(type);
  }

  void updateInSteps(TypeLayout node) {
    update(node);
    model(node).copiers().forEach(copier -> fixInSteps(node, copier));
  }

  /** What the stream's consumer does for the eventual copies of a type's fields. */
  void eventualCopies(TypeLayout node) {
    for (Relation copier : model(node).copiers()) {
      if (copier.reference().eventual()) {
        grants.onMain(node, GET, UPDATE);
        fix(node, copier);
        grants.awaitListing(copier);
      }
    }
  }

  /** A step checks the node and the edges where a rival has done its work. */
  private void fixInSteps(TypeLayout node, Relation copier) {
    fix(node, copier);
    grants.onMain(node, CHECK);
    grants.onMain(copier.child(), CHECK);
  }

  private void change(TypeLayout type) {
    rewrite(type);
    for (Relation copier : model(type).copiers()) {
      if (!copier.reference().eventual()) {
        fix(type, copier);
        if (!copier.reference().isEnd()) {
          grants.awaitListing(copier);
        }
      }
    }
  }

  private void fix(TypeLayout node, Relation copier) {
    TypeLayout child = copier.child();
    grants.list(copier);
    grants.onMain(node, BATCH_GET);
    rewrite(child);
    upgrade(
        child,
        model(child).copying().stream().filter(end -> !end.equals(copier.reference())).toList());
    Set<String> copies =
        copier.reference().copies().stream()
            .map(Reference.Copy::attribute)
            .collect(Collectors.toSet());
    // What the value adds to another parent may follow from its copies.
    List<Reference> parents =
        model(child).parentsChangedBy(new Write(Write.Kind.UPDATE, copies, Set.of()));
    parents.forEach(parent -> grants.on(keyOf(parent), UPDATE));
    reread(child, parents);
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

  /** A value that another release wrote gets new copies, and is counted if it was not. */
  private void upgrade(TypeLayout type, List<Reference> copied) {
    readNodes(copied).forEach(read -> grants.add(read.optional()));
    checkNodes(copied);
    reread(type, copied);
    // If its copies were stale, the parent has one fewer to wait for.
    copied.stream()
        .filter(node -> !node.isEnd() || node.eventual())
        .forEach(node -> grants.on(keyOf(node), UPDATE));
    if (type.references().stream().anyMatch(node -> node.completeSince() > 0)) {
      count(type);
      reread(type, model(type).counted());
      // A child that was stored without its parent requires that the parent is still absent.
      checkNodes(type.parents().stream().filter(parent -> parent.countedSince() > 0).toList());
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
      readWithNodes(type, readToDelete(type));
    }
    // A refused unlink reads whichever of the edge and the nodes that it copies it has not seen.
    for (Reference end : readToDelete(type)) {
      grants.onMain(type, GET, BATCH_GET);
      grants.onMain(layout.type(end.node()), GET, BATCH_GET);
    }
    grants.onRows(type, DELETE, Role.MAIN, Role.MIRROR, Role.GUARD, Role.LOOKUP);
    grants.onRows(type, PUT, Role.HISTORY);
    grants.onRows(type, QUERY, Role.HISTORY);
    count(type);
    grants.optionally(type.main().key(), GET);
    reread(type, counted);
    grants.awaitBackfillIf(
        model(type).children().stream()
            .anyMatch(at -> !at.reference().isEnd() && at.reference().countedSince() > 0));
  }

  private List<Reference> readToDelete(TypeLayout type) {
    return model(type).nodesRead(Write.of(Write.Kind.DELETE));
  }

  /** A value is read in one batch with the nodes that it copies from, if it names any. */
  private void readWithNodes(TypeLayout type, List<Reference> copied) {
    if (copied.stream().allMatch(node -> mayBeAbsent(type, node))) {
      grants.onMain(type, GET);
    }
    for (Reference node : copied) {
      grants.onMain(type, BATCH_GET);
      grants.on(keyOf(node), BATCH_GET);
    }
  }

  /** The reads of these nodes without their edge. */
  private List<Grant> readNodes(List<Reference> ends) {
    List<Grant> reads = new ArrayList<>();
    for (Reference end : ends) {
      if (ends.size() > 1) {
        reads.add(grants.of(keyOf(end), BATCH_GET));
      }
      // Both ends may be one node, and a parent may be absent.
      if (ends.stream().allMatch(other -> other.node().equals(end.node()) || !other.isEnd())) {
        reads.add(grants.of(keyOf(end), GET));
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
      if (at.reference().isEnd()) {
        grants.list(at);
        grants.awaitListing(at);
        delete(at.child());
      }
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
    grants.onTenants(SystemRow.TOKEN, GET, PUT);
    if (!role.tenant()) {
      grants.on(SystemRow.TOKEN, GET, PUT);
    }
    List<Grant> tokens = List.copyOf(grants.all());
    List<Grant> alone = new ArrayList<>();
    for (ApiOperation action : role.operations()) {
      if (action.kind().isAction()) {
        alone.addAll(Needs.of(design, action, role));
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
      tokens.forEach(token -> grants.add(Grant.onTable(BATCH_GET, token.prefix()).optional()));
    }
  }

  private boolean mayBeAbsent(TypeLayout type, Reference node) {
    return design.item(type.name()).fields().stream()
        .anyMatch(field -> !field.required() && node.attributes().contains(field.attribute()));
  }

  private Placement keyOf(Reference node) {
    return layout.type(node.node()).main().key();
  }

  private WriteModel model(TypeLayout type) {
    return new WriteModel(layout, type);
  }
}
