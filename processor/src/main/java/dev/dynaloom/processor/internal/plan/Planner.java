package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.FreshLock;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.lock.LockDiff;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockReader;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.lock.LockWriter;
import dev.dynaloom.processor.internal.lock.Revisions;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.assemble.Assembly;
import dev.dynaloom.processor.internal.plan.assemble.Stamping;
import dev.dynaloom.processor.internal.plan.derive.Derivation;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.derive.Rankings;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.NodePartition;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.match.Feasibility;
import dev.dynaloom.processor.internal.plan.match.Matching;
import dev.dynaloom.processor.internal.plan.review.IndexBound;
import dev.dynaloom.processor.internal.plan.review.Reasons;
import dev.dynaloom.processor.internal.plan.review.Review;
import dev.dynaloom.processor.internal.plan.search.Search;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a table. The steps are:
 *
 * <ol>
 *   <li>{@link TypeDraft}: each type's needs, and the keys that are already given;
 *   <li>{@link Matching}: what those keys serve;
 *   <li>{@link Search}: slots for the rest;
 *   <li>{@link Derivation}: their templates;
 *   <li>{@link Assembly} and {@link Stamping}: the layout, with the lock's revisions.
 * </ol>
 */
public final class Planner {
  private Planner() {}

  /** Returns nothing if the lock is damaged or a pattern cannot be served; the errors say why. */
  public static Optional<Plan> plan(TableModel model, LockFile file, Diagnostics diagnostics) {
    return plan(model, file, Set.of(), diagnostics);
  }

  /**
   * Returns what would follow a plan if these patterns had {@code ownIndex}, if that is possible.
   */
  public static Optional<Plan> withOwnIndexes(TableModel model, Plan plan, Set<String> patterns) {
    Diagnostics found = new Diagnostics();
    return plan(
            model, new LockFile(plan.lock().found().path(), plan.lock().text()), patterns, found)
        .filter(next -> !found.hasErrors());
  }

  private static Optional<Plan> plan(
      TableModel model, LockFile file, Set<String> asIfOwning, Diagnostics diagnostics) {
    Lock lock = null;
    if (file.text() != null) {
      lock = LockReader.read(file.path(), file.text(), diagnostics).orElse(null);
      if (lock == null) {
        return Optional.empty();
      }
    }
    KeyDesign design = design(model, lock, asIfOwning, diagnostics).orElse(null);
    if (design == null) {
      return Optional.empty();
    }
    Layout layout = Assembly.of(design, diagnostics);
    // What is locked is not searched for, so the bound comes from planning as if nothing were.
    KeyDesign unlocked =
        lock == null ? design : design(model, null, asIfOwning, new Diagnostics()).orElse(design);
    IndexCount count =
        IndexBound.of(layout, unlocked, design.search().cutShort() || unlocked.search().cutShort());
    new Review(design, diagnostics).check(layout, count);

    Lock next = Revisions.advance(lock, FreshLock.of(model, layout), model);
    List<LockChange> changes =
        lock == null ? List.of() : LockDiff.between(lock, next, model, layout);
    return Optional.of(
        new Plan(
            Stamping.apply(layout, next),
            Reasons.accesses(design),
            count,
            new LockUpdate(file, LockWriter.write(next), changes)));
  }

  /** Steps 1 to 4. Returns nothing if some need cannot be served, which it then has reported. */
  private static Optional<KeyDesign> design(
      TableModel model, @Nullable Lock lock, Set<String> asIfOwning, Diagnostics diagnostics) {
    Indexes indexes = new Indexes(model, lock, asIfOwning);
    List<TypeDraft> drafts =
        model.items().stream().map(item -> new TypeDraft(model, item, lock, indexes)).toList();
    List<CollectionDraft> collections =
        model.collections().stream().map(c -> new CollectionDraft(c, drafts)).toList();
    Map<TypeDraft, NodePartition> nodes = NodePartition.of(drafts);

    drafts.forEach(new Rankings(model, lock, indexes)::serve);
    Diagnostics found = new Diagnostics();
    new Matching(indexes, lock, found).match(drafts, collections, nodes.values());
    new Feasibility(model, found).check(drafts, collections);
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

    Search.Result search = new Search(drafts, collections, indexes).run();
    search.backwards().forEach(CollectionDraft::turnRound);
    Derivation derivation = new Derivation(model, lock, search.slots());
    drafts.forEach(
        draft -> derivation.derive(draft, search.groups().getOrDefault(draft, Map.of())));
    return Optional.of(new KeyDesign(model, indexes, drafts, collections, nodes, search));
  }
}
