package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Baseline;
import dev.dynaloom.processor.internal.lock.FreshLock;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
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
import dev.dynaloom.processor.internal.plan.assemble.GroupIndexes;
import dev.dynaloom.processor.internal.plan.assemble.Moves;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    return plan(model, file, false, Set.of(), diagnostics);
  }

  /** As {@link #plan}, without the old forms that the lock keeps. */
  public static Optional<Plan> finish(TableModel model, LockFile file, Diagnostics diagnostics) {
    return plan(model, file, true, Set.of(), diagnostics);
  }

  /** Returns what would follow a plan once its leaving keys are gone. */
  public static Optional<Plan> finished(TableModel model, Plan plan) {
    return plan.leaving().isEmpty() && Moves.in(plan.layout()).isEmpty()
        ? Optional.of(plan)
        : following(model, plan, true, Set.of());
  }

  /**
   * Returns what would follow a plan if these patterns had {@code ownIndex} and every change were
   * finished, if that is possible. Compare it with {@link #finished}.
   */
  public static Optional<Plan> withOwnIndexes(TableModel model, Plan plan, Set<String> patterns) {
    return finished(model, plan)
        .flatMap(settled -> following(model, settled, false, patterns))
        .flatMap(moved -> following(model, moved, true, patterns));
  }

  private static Optional<Plan> following(
      TableModel model, Plan plan, boolean finish, Set<String> asIfOwning) {
    Diagnostics found = new Diagnostics();
    LockFile file = new LockFile(plan.lock().found().path(), plan.lock().text());
    return plan(model, file, finish, asIfOwning, found).filter(next -> !found.hasErrors());
  }

  private static Optional<Plan> plan(
      TableModel model,
      LockFile file,
      boolean finish,
      Set<String> asIfOwning,
      Diagnostics diagnostics) {
    Baseline baseline = null;
    if (file.text() != null) {
      baseline =
          LockReader.read(file.path(), file.text(), diagnostics)
              .map(found -> new Baseline(found, model, finish))
              .orElse(null);
      if (baseline == null || !baseline.admits(model, diagnostics)) {
        return Optional.empty();
      }
    }
    Lock lock = baseline == null ? null : baseline.lock();
    KeyDesign design = design(model, lock, asIfOwning, diagnostics).orElse(null);
    if (design == null) {
      return Optional.empty();
    }
    Layout layout = GroupIndexes.addTo(Assembly.of(design, lock, diagnostics), design, lock);
    // What is locked is not searched for, so the bound comes from planning as if nothing were.
    KeyDesign unlocked =
        lock == null ? design : design(model, null, asIfOwning, new Diagnostics()).orElse(design);
    List<LeavingKeys> leaving =
        Stream.concat(design.leaving().stream(), GroupIndexes.leavingIn(layout)).toList();
    IndexCount count =
        IndexBound.of(
            layout, leaving, unlocked, design.search().cutShort() || unlocked.search().cutShort());
    new Review(design, diagnostics).check(layout, count);

    Lock next = Revisions.advance(lock, FreshLock.of(model, layout, leaving), model);
    Layout stamped = new Moves(lock, leaving).settle(Stamping.apply(model, layout, next));
    next = next.withMoving(Moves.in(stamped));
    List<LockChange> changes = new ArrayList<>();
    List<LockChange> finished = List.of();
    if (baseline != null) {
      changes.addAll(baseline.changes());
      changes.addAll(LockDiff.between(baseline.lock(), next, model, stamped));
      changes.sort(Comparator.comparing(LockChange::impact).reversed());
      finished = baseline.finished();
    }
    return Optional.of(
        new Plan(
            stamped,
            Reasons.accesses(design, layout),
            count,
            new LockUpdate(file, LockWriter.write(next), changes, finished),
            leaving));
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
