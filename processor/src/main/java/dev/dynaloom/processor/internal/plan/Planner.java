package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Change;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.lock.LockDiff;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockReader;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.lock.LockWriter;
import dev.dynaloom.processor.internal.lock.Revisions;
import dev.dynaloom.processor.internal.lock.Snapshot;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.List;
import java.util.Optional;

/**
 * Lays out a table. The steps are:
 *
 * <ol>
 *   <li>{@link Draft}: each type's needs, and the keys that are already given;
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
    Lock lock = null;
    if (file.text() != null) {
      lock = LockReader.read(file.path(), file.text(), diagnostics).orElse(null);
      if (lock == null) {
        return Optional.empty();
      }
    }
    Design design = Design.of(model, lock, diagnostics).orElse(null);
    if (design == null) {
      return Optional.empty();
    }
    Layout layout = Assembly.of(design, lock, diagnostics);
    // What is locked is not searched for, so the bound comes from planning as if nothing were.
    Design unlocked =
        lock == null ? design : Design.of(model, null, new Diagnostics()).orElse(design);
    IndexCount count =
        Bound.of(layout, unlocked, design.search().cutShort() || unlocked.search().cutShort());
    new Review(design, diagnostics).check(layout, count);

    Lock next = Revisions.advance(lock, Snapshot.of(model, layout));
    List<Change> changes = lock == null ? List.of() : LockDiff.between(lock, next, model, layout);
    return Optional.of(
        new Plan(
            Stamping.apply(layout, next),
            Reasons.accesses(design, layout),
            count,
            new LockUpdate(file, LockWriter.write(next), changes)));
  }
}
