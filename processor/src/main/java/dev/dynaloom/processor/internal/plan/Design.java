package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass of the planner: every need with the key that serves it. */
record Design(
    TableModel model,
    Indexes indexes,
    List<Draft> drafts,
    List<Gathering> gatherings,
    Map<Draft, Neighbourhood> nodes,
    Search.Result search) {

  /** Returns nothing if some need cannot be served, which it then has reported. */
  static Optional<Design> of(TableModel model, @Nullable Lock lock, Diagnostics diagnostics) {
    Indexes indexes = new Indexes(model, lock);
    Set<ClassRef> ends = new HashSet<>();
    for (ItemType item : model.items()) {
      if (item.edge() != null) {
        item.edge().ends().forEach(end -> ends.add(end.node()));
      }
    }
    Map<ClassRef, Draft> byClass = new LinkedHashMap<>();
    for (ItemType item : model.items()) {
      byClass.put(
          item.javaClass(), new Draft(model, item, ends.contains(item.javaClass()), lock, indexes));
    }
    List<Draft> drafts = List.copyOf(byClass.values());
    List<Gathering> gatherings =
        model.collections().stream().map(c -> new Gathering(c, byClass)).toList();
    Map<Draft, Neighbourhood> nodes = Neighbourhood.of(drafts);

    Diagnostics found = new Diagnostics();
    new Matching(indexes, lock, found).match(drafts, gatherings, nodes.values());
    new Feasibility(model, found).check(drafts);
    // A pattern that an earlier stage has refused needs no second error.
    Set<Location> refused =
        diagnostics.all().stream()
            .filter(Diagnostic::isError)
            .map(Diagnostic::location)
            .collect(Collectors.toSet());
    found.all().stream()
        .filter(each -> !refused.contains(each.location()))
        .forEach(diagnostics::add);
    if (found.hasErrors()) {
      return Optional.empty();
    }

    Search.Result search =
        new Search(drafts, gatherings, indexes, inUse(model, lock, drafts, gatherings)).run();
    Derivation derivation = new Derivation(model, lock, search.slots());
    drafts.forEach(
        draft -> derivation.derive(draft, search.groups().getOrDefault(draft, Map.of())));
    return Optional.of(new Design(model, indexes, drafts, gatherings, nodes, search));
  }

  /** The indexes that stay whatever the search decides. A local index cannot be dropped. */
  private static Set<String> inUse(
      TableModel model, @Nullable Lock lock, List<Draft> drafts, List<Gathering> gatherings) {
    Set<String> inUse = new HashSet<>();
    model.schema().indexes().forEach(index -> inUse.add(index.name()));
    drafts.stream()
        .flatMap(draft -> draft.served.values().stream())
        .map(Key::index)
        .filter(Objects::nonNull)
        .forEach(inUse::add);
    gatherings.stream()
        .flatMap(gathering -> gathering.anchors.keySet().stream())
        .map(Slot::index)
        .filter(Objects::nonNull)
        .forEach(inUse::add);
    for (IndexLayout index : lock == null ? List.<IndexLayout>of() : lock.indexes()) {
      if (index.kind() == IndexLayout.Kind.LOCAL) {
        inUse.add(Objects.requireNonNull(index.name()));
      }
    }
    return inUse;
  }
}
