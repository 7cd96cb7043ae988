package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.PlanProblem;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Widths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists a design's indexes, and chooses what the new ones project. */
public final class IndexChoice {

  private IndexChoice() {}

  static List<IndexLayout> of(KeyDesign design, Diagnostics diagnostics) {
    SortedMap<String, List<Need>> readers = new TreeMap<>(LayoutNames.NUMBERED);
    Indexes indexes = design.indexes();
    indexes.permanent().stream()
        .filter(name -> indexes.isOpen(name) || design.model().schema().index(name).isPresent())
        .forEach(name -> readers.put(name, new ArrayList<>()));
    for (TypeDraft draft : design.drafts()) {
      draft.leaving.keySet().stream()
          .map(Key::index)
          .filter(Objects::nonNull)
          .forEach(name -> readers.putIfAbsent(name, new ArrayList<>()));
      for (Need need : draft.needs) {
        String index = draft.keyOf(need).index();
        if (index != null) {
          readers.computeIfAbsent(index, unused -> new ArrayList<>()).add(need);
        }
      }
    }
    int projected = indexes.projectedBy(readers.keySet());
    List<IndexLayout> chosen = new ArrayList<>();
    for (Map.Entry<String, List<Need>> entry : readers.entrySet()) {
      String name = entry.getKey();
      List<Need> needs = entry.getValue();
      boolean isNew = !indexes.exists(name);
      IndexLayout index = isNew ? indexes.create(needs.get(0).fallback(), name) : indexes.get(name);
      if (!needs.isEmpty()
          && needs.stream().allMatch(Need::isNarrow)
          && index.projection() == IndexLayout.Projection.ALL) {
        List<String> wanted = List.copyOf(indexes.widths().projected(needs));
        Optional<String> excess = excess(name, wanted.size(), projected + wanted.size());
        excess.ifPresent(
            text ->
                diagnostics.report(PlanProblem.PROJECTION_WIDENED, needs.get(0).location, text));
        if (isNew && excess.isEmpty()) {
          index = index.including(wanted);
          projected += wanted.size();
        }
      }
      chosen.add(index);
    }
    return chosen;
  }

  /** Says which limit an index's projection exceeds, if any. */
  public static Optional<String> excess(String index, int own, int total) {
    String limit = " projected attributes, and DynamoDB allows ";
    if (own > Widths.MAX_PER_INDEX) {
      return Optional.of("Index " + index + " would name " + own + limit + Widths.MAX_PER_INDEX);
    }
    String all =
        "With " + index + " the indexes would name " + total + limit + Widths.MAX_PER_TABLE;
    return total > Widths.MAX_PER_TABLE ? Optional.of(all) : Optional.empty();
  }
}
