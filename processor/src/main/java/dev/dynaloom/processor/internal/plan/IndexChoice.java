package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lists a design's indexes, and chooses what the new ones project. */
final class IndexChoice {
  static final int MAX_PROJECTED_PER_INDEX = 20;
  static final int MAX_PROJECTED = 100;

  private IndexChoice() {}

  static List<IndexLayout> of(Design design, @Nullable Lock lock, Diagnostics diagnostics) {
    SortedMap<String, List<Need>> readers = new TreeMap<>(Names.NUMBERED);
    design
        .model()
        .schema()
        .indexes()
        .forEach(index -> readers.put(index.name(), new ArrayList<>()));
    for (IndexLayout index : lock == null ? List.<IndexLayout>of() : lock.indexes()) {
      if (index.kind() == IndexLayout.Kind.LOCAL
          && design.indexes().isOpen(Objects.requireNonNull(index.name()))) {
        readers.put(index.name(), new ArrayList<>());
      }
    }
    for (Draft draft : design.drafts()) {
      for (Need need : draft.needs) {
        String index = draft.keyOf(need).index();
        if (index != null) {
          readers.computeIfAbsent(index, unused -> new ArrayList<>()).add(need);
        }
      }
    }
    Indexes indexes = design.indexes();
    int projected =
        readers.keySet().stream()
            .filter(indexes::exists)
            .mapToInt(n -> indexes.get(n).included().size())
            .sum();
    List<IndexLayout> chosen = new ArrayList<>();
    for (Map.Entry<String, List<Need>> entry : readers.entrySet()) {
      String name = entry.getKey();
      List<Need> needs = entry.getValue();
      boolean isNew = !indexes.exists(name);
      IndexLayout index =
          isNew ? indexes.create(Slot.Kind.of(needs.get(0).fallback()), name) : indexes.get(name);
      if (!needs.isEmpty()
          && needs.stream().allMatch(Need::isNarrow)
          && index.projection() == IndexLayout.Projection.ALL) {
        List<String> wanted = wanted(design.model(), needs);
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
  static Optional<String> excess(String index, int own, int total) {
    if (own > MAX_PROJECTED_PER_INDEX) {
      return Optional.of(
          "Index "
              + index
              + " would name "
              + own
              + " projected attributes, and DynamoDB allows "
              + MAX_PROJECTED_PER_INDEX);
    }
    return total > MAX_PROJECTED
        ? Optional.of(
            "With "
                + index
                + " the indexes would name "
                + total
                + " projected attributes, and DynamoDB allows "
                + MAX_PROJECTED)
        : Optional.empty();
  }

  private static List<String> wanted(TableModel model, List<Need> needs) {
    Set<String> wanted = new TreeSet<>();
    needs.forEach(need -> wanted.addAll(Patterns.attributes(model, need)));
    model.schema().primaryKey().forEach(wanted::remove);
    return List.copyOf(wanted);
  }
}
