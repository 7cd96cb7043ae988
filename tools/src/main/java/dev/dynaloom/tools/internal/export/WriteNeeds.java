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
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The requests that a write can send, those after a lost answer or a race included. DynamoDB
 * authorises a transaction action by action, so transactions need no grant of their own.
 */
final class WriteNeeds {
  private final Layout layout;
  private final Grants grants;
  private final WriteReads reads;

  WriteNeeds(DesignUnderLoad design, Grants grants) {
    this.layout = design.layout();
    this.grants = grants;
    this.reads = new WriteReads(design, grants);
  }

  void create(TypeLayout type) {
    insert(type);
    List<Reference> copied = model(type).copying();
    reads.ofNodes(copied).forEach(grants::add);
    // Any other create ends with its first refusal.
    if (!copied.isEmpty() || type.ttl() != null || !type.parents().isEmpty()) {
      reads.again(type, model(type).counted());
    }
    if (type.ttl() != null) {
      grants.optionally(type.main().key(), GET);
    }
    type.parents().forEach(parent -> grants.optionally(grants.keyOf(parent), GET));
  }

  private void insert(TypeLayout type) {
    grants.onRows(type, PUT, Role.values());
    grants.onRows(type, QUERY, Role.HISTORY);
    grants.onNodes(model(type).counted(), UPDATE);
    if (type.ttl() != null) {
      // An expired row may still be there, and is then changed into the new one.
      grants.onMain(type, UPDATE);
      grants.onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    }
  }

  void put(TypeLayout type) {
    reads.withNodes(type, model(type).copying());
    if (type.version() != null) {
      // A put of version 0 expects no value, so it reads the nodes alone.
      reads.ofNodes(model(type).copying()).forEach(grants::add);
    }
    change(type);
    insert(type);
    grants.onNodes(model(type).copying(), CHECK);
    upgrade(type, List.of());
    changeParents(type);
    reads.again(type, model(type).counted());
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
    reads.withNodes(type, joined);
    joined.stream()
        .filter(parent -> parent.attributes().size() > 1)
        .forEach(parent -> grants.on(grants.keyOf(parent), GET));
  }

  /** A stored child may move, add another amount, or be counted for the first time. */
  private void changeParents(TypeLayout child) {
    for (Reference parent : child.parents()) {
      grants.on(grants.keyOf(parent), UPDATE);
      reads.again(child, List.of(parent));
    }
  }

  /** Unlike a create, it goes on after a refusal. */
  void upsert(TypeLayout type) {
    update(type);
    create(type);
    reads.again(type, model(type).counted());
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
    grants.onNodes(parents, UPDATE);
    reads.again(child, parents);
  }

  private void rewrite(TypeLayout type) {
    grants.onMain(type, UPDATE);
    grants.onRows(type, PUT, Role.MIRROR, Role.GUARD, Role.LOOKUP, Role.HISTORY);
    grants.onRows(type, DELETE, Role.GUARD, Role.LOOKUP);
    if (type.isSymmetric()) {
      grants.onMain(type, PUT);
    }
    reads.again(type, List.of());
  }

  /** A value that another release wrote gets new copies, and is counted if it was not. */
  private void upgrade(TypeLayout type, List<Reference> copied) {
    reads.ofNodes(copied).forEach(read -> grants.add(read.optional()));
    grants.onNodes(copied, CHECK);
    reads.again(type, copied);
    // If its copies were stale, the parent has one fewer to wait for.
    copied.stream()
        .filter(node -> !node.isEnd() || node.eventual())
        .forEach(node -> grants.on(grants.keyOf(node), UPDATE));
    if (type.references().stream().anyMatch(node -> node.completeSince() > 0)) {
      grants.onNodes(model(type).counted(), UPDATE);
      reads.again(type, model(type).counted());
      // A child that was stored without its parent requires that the parent is still absent.
      grants.onNodes(
          type.parents().stream().filter(parent -> parent.countedSince() > 0).toList(), CHECK);
    }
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

  void drafts(TypeLayout type) {
    put(type);
    grants.onMain(type, BATCH_GET);
    for (String action : List.of(GET, BATCH_GET, DELETE)) {
      grants.onRows(type, action, Role.HISTORY);
    }
  }

  private WriteModel model(TypeLayout type) {
    return new WriteModel(layout, type);
  }
}
