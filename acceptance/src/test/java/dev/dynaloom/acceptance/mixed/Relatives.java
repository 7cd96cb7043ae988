package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutdatedCodeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What a write owes to the target's nodes, links, parent and children. */
final class Relatives {
  private final Target target;
  private final Type type;
  private final Model model;
  private final Reference reference;

  Relatives(Target target) {
    this.target = target;
    this.type = target.type();
    this.model = target.release().model();
    this.reference = target.reference();
  }

  /** Notes the other rows that a write of this value, or a delete, may rewrite or leave stale. */
  void noteWrite(Map<String, Object> next) {
    Stream.of(type.parentOf(target.live()), type.parentOf(next))
        .filter(Objects::nonNull)
        .forEach(parent -> reference.item(parent).mayBeRewrittenAs(model.type(parent.type())));
    for (Type copier : model.types()) {
      for (Derived.Copy copy : changedCopies(copier, next)) {
        reference.consumerIsIdle &= !copy.eventual();
        holders(copier, copy).forEach(holder -> reference.item(holder).mayBeRewrittenAs(copier));
      }
    }
  }

  void addRefusalsOfStoring(Map<String, Object> next, Refusals refusals) {
    if (type.has(Type.Trait.ENFORCED) && reference.lacksNode(target.key(), type)) {
      refusals
          .must(target.live() == null, NotFoundException.class)
          .may(true, NotFoundException.class);
    }
    Key parent = type.parentOf(next);
    if (parent != null && reference.live(parent) == null && !parent.equals(target.key())) {
      refusals.must(target.changes(Field.OWNER, next), NotFoundException.class);
    }
    refusals.may(target.isOutdatedFor(parent), OutdatedCodeException.class);
    for (Type copier : model.types()) {
      for (Derived.Copy copy : changedCopies(copier, next)) {
        List<Key> holders = holders(copier, copy);
        allowForListing(copier, holders, refusals);
        // A new copy through a reference comes with a new listing of the children.
        refusals.may(
            !holders.isEmpty()
                && copy.via().equals(Field.OWNER)
                && !copy.eventual()
                && !reference.allWritersKeep(copier, copy.name()),
            BackfillIncompleteException.class);
      }
    }
  }

  /**
   * Links and children count also if the caller does not know them, unless older code wrote them.
   */
  Refusals refusalsOfDeleting(boolean withEdges) {
    Refusals refusals = target.refusals();
    for (Type other : reference.types()) {
      if (type.name.equals(other.parent)) {
        List<Key> children =
            new ArrayList<>(reference.childrenOf(target.key().id().get(0), other.name));
        children.removeIf(child -> target.live() == null || child.equals(target.key()));
        boolean allAreCounted = reference.writersAgree(other.name, its -> its.parent != null);
        refuseIfCounted(children, allAreCounted, refusals);
        refusals.may(!allAreCounted, BackfillIncompleteException.class);
      }
      if (other.has(Type.Trait.ENFORCED) && target.live() != null && !withEdges) {
        refuseIfCounted(reference.linksAt(target.key(), other), isEnforcedByAll(other), refusals);
      }
    }
    for (Type edge : withEdges ? model.edgesAt(type) : List.<Type>of()) {
      allowForListing(edge, reference.linksAt(target.key(), edge), refusals);
      refusals.may(!isEnforcedByAll(edge), BackfillIncompleteException.class);
    }
    return refusals;
  }

  /** The refusals of a call that lists these values and writes them. */
  private void allowForListing(Type listed, List<Key> keys, Refusals refusals) {
    refusals
        .may(keys.stream().anyMatch(target::isOutdatedFor), OutdatedCodeException.class)
        .may(!keys.isEmpty() && reference.isNew(listed), MissingTableException.class);
  }

  private boolean isEnforcedByAll(Type edge) {
    return reference.writersAgree(edge.name, its -> its.has(Type.Trait.ENFORCED));
  }

  private static void refuseIfCounted(List<Key> others, boolean allAreCounted, Refusals refusals) {
    refusals
        .must(!others.isEmpty() && allAreCounted, HasEdgesException.class)
        .may(!others.isEmpty(), HasEdgesException.class);
  }

  private List<Derived.Copy> changedCopies(Type copier, Map<String, Object> next) {
    return copier
        .copies()
        .filter(
            copy ->
                copy.original().equals(type.name)
                    && target.live() != null
                    && next != null
                    && target.changes(copy.source(), next))
        .toList();
  }

  private List<Key> holders(Type copier, Derived.Copy copy) {
    Long id = target.key().id().get(0);
    return reference.liveKeys(copier).stream()
        .filter(key -> id.equals(reference.live(key).get(copy.via())))
        .toList();
  }
}
