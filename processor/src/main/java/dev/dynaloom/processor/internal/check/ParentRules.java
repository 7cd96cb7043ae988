package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.Optional;

/** References to parents, and the copies through them. */
record ParentRules(TableModel model, Diagnostics diagnostics) {

  void check() {
    for (ItemType item : model.items()) {
      for (ParentLink link : item.parents()) {
        model.find(link.parent()).ifPresent(parent -> check(item, link, parent));
      }
    }
  }

  private void check(ItemType item, ParentLink link, ItemType parent) {
    whyNot(item, link, parent)
        .ifPresent(
            reason ->
                diagnostics.report(
                    CheckProblem.BAD_PARENT, link.field().location(), link.field(), reason));
    KeyParts parts = new KeyParts(item, diagnostics);
    link.fields()
        .forEach(
            field ->
                parts.checkNotOneSided(
                    field, "reference '" + link.field() + "'", link.field().location()));
    boolean mayBeAbsent = link.fields().stream().anyMatch(field -> !field.required());
    for (ParentLink.Repeat copy : link.copies()) {
      new CopyRules(item, parent, diagnostics)
          .check(
              copy.field(),
              copy.source(),
              mayBeAbsent && copy.field().required()
                  ? "the reference can be absent. Make the copy @Nullable or Optional"
                  : CopyRules.disagreement(
                      link.copies().stream().map(ParentLink.Repeat::eventual)));
    }
  }

  private static Optional<String> whyNot(ItemType item, ParentLink link, ItemType parent) {
    EdgeShape edge = item.edge();
    String reason = null;
    if (item.ttl() != null || parent.ttl() != null) {
      reason =
          (item.ttl() != null ? item : parent).javaClass()
              + " has a @Ttl, and expiry would bypass the count of children. Remove one of the two";
    } else if (edge != null && item.ids().contains(link.field())) {
      reason = "it is an end of the edge, which refers to its node already";
    } else if (edge != null
        && edge.ends().stream()
            .anyMatch(end -> end.role().label().equals(link.field().attribute()))) {
      reason =
          "its count would have the name of an end's. Store it under another name with @Attribute(name)";
    } else if (link.fields().stream()
        .anyMatch(
            field ->
                item.isTotal(field)
                    || field.equals(item.version())
                    || item.timestamps().contains(field))) {
      reason = "a total, a @Version or a timestamp changes by itself. Add a field of its own";
    } else if (link.fields().stream().anyMatch(field -> !field.restrictedTo().isEmpty())) {
      reason =
          "the parent's key is in every request that writes a child, so it cannot be @Restricted";
    }
    return Optional.ofNullable(reason);
  }
}
