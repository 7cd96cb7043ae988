package dev.dynaloom.processor.internal.plan.match;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.PlanProblem;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.KeyTemplates;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reports what no choice of keys could serve. */
public record Feasibility(TableModel model, Diagnostics diagnostics) {

  public void check(List<TypeDraft> drafts, List<CollectionDraft> collections) {
    collections.forEach(this::checkMembers);
    for (TypeDraft draft : drafts) {
      checkRows(draft.item);
      checkNames(draft);
      draft.item.patterns().stream()
          .filter(QueryPattern::ownIndex)
          .forEach(pattern -> checkOwnIndex(draft.item, pattern));
      draft.unserved().stream()
          .filter(need -> need.options.index() == null)
          .forEach(n -> checkNeed(draft, n));
    }
  }

  private void checkMembers(CollectionDraft collection) {
    for (int i = 0; i < collection.members.size(); i++) {
      CollectionDraft.Member member = collection.members.get(i);
      for (CollectionDraft.Member earlier : collection.members.subList(0, i)) {
        if (member.sharesRowsWith(earlier)) {
          diagnostics.report(
              PlanProblem.MEMBERS_OVERLAP,
              collection.declared.location(),
              member.draft().item.javaClass(),
              collection.name(),
              earlier.name(),
              member.name());
        }
      }
    }
  }

  private void checkOwnIndex(ItemType item, QueryPattern pattern) {
    if (pattern.scan()
        || Need.of(item, pattern).fallback() != Slot.Kind.GLOBAL
        || pattern.index() != null) {
      diagnostics.report(PlanProblem.NO_OWN_INDEX, pattern.location(), pattern.name());
    }
  }

  private void checkRows(ItemType item) {
    if (item.edge() != null
        && item.edge().mirrored()
        && (!item.edge().symmetric() || item.edge().via() != null)) {
      requireDerivedKeys(item.location(), "The mirror of " + item.typeName(), true);
    }
    if (item.retention().keepsHistory()) {
      requireDerivedKeys(item.location(), "The history of " + item.typeName(), true);
    }
    item.uniques()
        .forEach(r -> requireDerivedKeys(r.location(), "The guard of " + r.field(), false));
    item.aggregates()
        .forEach(r -> requireDerivedKeys(r.location(), "Aggregate " + r.name(), false));
  }

  private void requireDerivedKeys(Location location, String subject, boolean needsSortKey) {

    Optional<String> nonText = model.nonTextKey();
    if (nonText.isPresent()) {
      diagnostics.report(
          PlanProblem.TABLE_CANNOT_HOLD, location, subject, "has a " + nonText.get() + " key");
    } else if (needsSortKey && model.schema().sortKey() == null) {
      diagnostics.report(PlanProblem.TABLE_CANNOT_HOLD, location, subject, "has no sort key");
    }
  }

  private void checkNames(TypeDraft draft) {
    Set<String> reserved = new HashSet<>();
    draft.needs.stream()
        .filter(n -> n.kind == Access.Kind.LISTING)
        .forEach(n -> reserved.add(n.name()));
    reserved.addAll(List.of(LayoutNames.get(draft.item), LayoutNames.withEdges(draft.item)));
    if (draft.item.retention().keepsHistory()) {
      reserved.add(LayoutNames.history(draft.item));
    }
    for (QueryPattern pattern : draft.item.allPatterns()) {
      String name = LayoutNames.pattern(draft.item, pattern.name());
      if (reserved.contains(name)) {
        diagnostics.report(PlanProblem.RESERVED_NAME, pattern.location(), name);
      }
    }
  }

  private void checkNeed(TypeDraft draft, Need need) {

    EdgeShape edge = need.item.edge();
    if (need.kind == Access.Kind.LISTING && edge != null && edge.symmetric()) {
      refuse(
          need,
          "the links of a symmetric edge are found only by its keys in the table, so those must begin with the from end");
    } else if (need.fallback() == Slot.Kind.LOOKUP && !draft.couldUseTable(need)) {
      requireDerivedKeys(need.location, "The lookup row of " + need.name(), true);
    } else if (need.fallback() == Slot.Kind.LOCAL) {
      checkLocal(draft, need);
    }
  }

  private void checkLocal(TypeDraft draft, Need need) {
    Key main = draft.main();
    if (model.schema().sortKey() == null) {
      refuse(need, "a table without a sort key cannot have a local index");
    } else if (main == null) {
      boolean someConstant =
          draft.needs.stream().anyMatch(n -> n.fallback() == Slot.Kind.LOCAL && n.by.isEmpty());
      if (Objects.requireNonNull(draft.localPartition()).isEmpty() && !someConstant) {
        refuse(
            need,
            "a local index has the table's partition key, which is made of the id, so every local"
                + " pattern of a type must have the same part of the id in by. Add one, or use"
                + " consistent = true in place of local");
      }
    } else if (KeySuitability.crossesTenants(main, draft.item)) {
      refuse(
          need,
          "a local index has the table's partition key, which is a shared node's and no tenant's. Use consistent = true in place of local");
    } else if (main.shards() > 1
        || !need.bound().containsAll(KeyFields.names(main.partitionFields()))) {
      refuse(
          need,
          "a local index has the table's partition key, "
              + KeyTemplates.display(main.placement().partition())
              + ", and by does not give all of it. Use consistent = true in place of local");
    }
  }

  private void refuse(Need need, String reason) {
    diagnostics.report(PlanProblem.NO_KEY, need.location, need.name(), reason);
  }
}
