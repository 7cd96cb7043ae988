package dev.dynaloom.processor.internal.plan.review;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TimeFormat;
import dev.dynaloom.processor.internal.model.TotalRule;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.processor.internal.plan.PlanProblem;
import dev.dynaloom.processor.internal.plan.assemble.IndexChoice;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.KeyTemplates;
import dev.dynaloom.processor.internal.plan.key.Need;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Holds a finished design against DynamoDB's limits, and against good practice. */
public record Review(KeyDesign design, Diagnostics diagnostics) {

  private static final int MAX_LOCAL = 5;

  public void check(Layout layout, IndexCount count) {
    List<String> leaving =
        IndexBound.leavingIndexes(layout, design.leaving(), design.model()).toList();
    if (count.used() > Indexes.MAX_GLOBAL && count.used() - leaving.size() <= Indexes.MAX_GLOBAL) {
      diagnostics.report(
          PlanProblem.NO_ROOM_TO_MOVE,
          design.model().location(),
          count.used(),
          String.join(", ", leaving));
    } else if (count.used() > Indexes.MAX_GLOBAL) {
      diagnostics.report(
          PlanProblem.TOO_MANY_GLOBAL,
          design.model().location(),
          count.used(),
          count.explanation());
    }
    int local = layout.indexes().size() - count.used();
    if (local > MAX_LOCAL) {
      diagnostics.report(PlanProblem.TOO_MANY_LOCAL, design.model().location(), local);
    }
    checkIndexes(layout);
    for (TypeDraft draft : design.drafts()) {
      for (Need need : draft.needs) {
        checkPartition(draft, need);
        checkHandMade(draft, need);
        checkTotals(draft, need);
      }
    }
  }

  private void checkIndexes(Layout layout) {
    TableModel model = design.model();
    Set<String> read = new HashSet<>();
    layout.allPatterns().stream()
        .map(PatternLayout::index)
        .filter(Objects::nonNull)
        .forEach(read::add);
    // Older code reads these.
    design.leaving().stream()
        .map(each -> each.keys().index())
        .filter(Objects::nonNull)
        .forEach(read::add);
    int projected = 0;
    for (IndexLayout index : layout.indexes()) {
      String name = Objects.requireNonNull(index.name());
      Location location =
          model.schema().index(name).map(DeclaredIndex::location).orElse(model.location());
      if (!read.contains(name)) {
        String remedy =
            index.kind() == IndexLayout.Kind.LOCAL
                ? "suppress this warning: a local index lasts as long as its table"
                : "remove the index";
        diagnostics.report(PlanProblem.UNUSED_INDEX, location, name, remedy);
      }
      projected += index.included().size();
      if (!index.included().isEmpty()) {
        IndexChoice.excess(name, index.included().size(), projected)
            .ifPresent(text -> diagnostics.report(PlanProblem.PROJECTION_LIMIT, location, text));
      }
    }
  }

  /** Of the needs that share derived keys, only the one that made the partition coarse is told. */
  private void checkPartition(TypeDraft draft, Need need) {
    Key key = draft.keyOf(need);
    List<KeyPart.Field> parts = key.partitionFields();
    if (need.kind == Access.Kind.LISTING
        || key.shards() > 1
        || !parts.stream().allMatch(part -> hasFewValues(draft.item, part))
        || (!KeySuitability.fillsPartition(key, need)
            && draft.servedBy(key).stream().anyMatch(n -> KeySuitability.fillsPartition(key, n)))) {
      return;
    }
    String finding = "has few values";
    if (parts.isEmpty()) {
      finding = "is the same for every item";
    } else if (parts.stream().anyMatch(part -> part.type().isTime())) {
      finding = "has few values at any one time";
    }
    // A collection has one warning, in the words of its first member.
    Key shown = need.isMembership() ? collectionOf(need).firstKey() : key;
    diagnostics.report(
        PlanProblem.FEW_PARTITIONS,
        need.location,
        need.name(),
        KeyTemplates.display(shown.placement().partition()),
        finding,
        (need.isMembership() || key.handMade() ? "Add" : "Set shards, or add")
            + " a part with many values, or suppress this warning if the load is small.");
  }

  private static boolean hasFewValues(ItemType item, KeyPart.Field part) {
    FieldType type = KeyFields.field(item, part.attribute()).orElseThrow().type().stored();
    String format = part.format();
    return part.transform().isBucket()
        || (part.type().isTime() && format != null && TimeFormat.of(format).bucket().isBucket())
        || type instanceof FieldType.EnumOf
        || (type instanceof FieldType.ScalarOf of
            && EnumSet.of(
                    Scalar.BOOLEAN,
                    Scalar.LOCAL_DATE,
                    Scalar.YEAR,
                    Scalar.YEAR_MONTH,
                    Scalar.MONTH_DAY)
                .contains(of.scalar()));
  }

  private void checkTotals(TypeDraft draft, Need need) {
    if (draft.keyOf(need).role() == RowLayout.Role.LOOKUP) {
      draft.item.totals().stream()
          .map(TotalRule::field)
          .filter(total -> need.reads().contains(total.attribute()))
          .forEach(
              total ->
                  diagnostics.report(
                      PlanProblem.TOTAL_IN_LOOKUP, need.location, need.name(), total));
    }
  }

  private void checkHandMade(TypeDraft draft, Need need) {
    Key key = draft.keyOf(need);
    if (draft.item.tableKeys().isPresent() && key.isOptional()) {
      String place = key.index() == null ? "lookup rows" : "derived keys in " + key.index();
      diagnostics.report(PlanProblem.BEYOND_HAND_MADE, need.location, need.name(), place);
    }
  }

  private CollectionDraft collectionOf(Need membership) {
    return design.collections().stream()
        .filter(g -> g.name().equals(membership.name()))
        .findFirst()
        .orElseThrow();
  }
}
