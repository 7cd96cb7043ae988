package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Mends damaged rows, and reports those that it could not. Safe for several segments. */
final class RepairQueue {
  private final DamageFinder finder;
  private final RowRepair repair;
  private final Consumer<List<Finding>> onMended;
  private final Consumer<DamagedRow> onLeft;

  /** Rows that a later try may mend. One that finds no room is left to the next run. */
  private final Queue<Waiting> waiting = new LinkedBlockingQueue<>(FindingLog.KEPT);

  /** Without the row itself, which can be 400 KB. */
  private record Waiting(RowKey key, boolean concernsRows) {}

  RepairQueue(
      DamageFinder finder,
      RowRepair repair,
      Consumer<List<Finding>> onMended,
      Consumer<DamagedRow> onLeft) {
    this.finder = finder;
    this.repair = repair;
    this.onMended = onMended;
    this.onLeft = onLeft;
  }

  /** Returns what is left of this damage. */
  Op<List<DamagedRow>> mend(List<DamagedRow> damaged) {
    return Op.<DamagedRow, Optional<DamagedRow>>each(
            damaged, repair.parallelism(), damage -> attempt(repair::mend, damage))
        .map(
            rests -> {
              List<DamagedRow> left = rests.stream().flatMap(Optional::stream).toList();
              left.forEach(damage -> postponeIf(damage.mayPass(), damage));
              return left;
            });
  }

  /** A guard may have been held by an orphan that the scan came to later. */
  Op<Op.Nothing> tryAgain() {
    return resume(Waiting::concernsRows, repair::mend, damage -> false);
  }

  /** As {@link #tryAgain}, but the rows of interrupted calls wait on for {@link #finishCalls}. */
  Op<Op.Nothing> tryAgainKeepingCalls() {
    return resume(
        Waiting::concernsRows, repair::mend, damage -> damage.has(Finding.Kind.UNFINISHED_WORK));
  }

  /** Finishes interrupted calls, which needs their nodes' counts to be right. */
  Op<Op.Nothing> finishCalls() {
    return resume(row -> true, repair::finish, damage -> false);
  }

  private Op<Op.Nothing> resume(
      Predicate<Waiting> wanted,
      Function<DamagedRow, Op<Boolean>> remedy,
      Predicate<DamagedRow> waitsOn) {
    return Op.defer(
        () -> {
          List<Waiting> taken = waiting.stream().filter(wanted).toList();
          waiting.removeIf(wanted);
          return Op.<Waiting, Op.Nothing>each(
                  taken,
                  repair.parallelism(),
                  row ->
                      finder
                          .at(row.key())
                          .then(now -> now.isEmpty() ? Op.done(now) : attempt(remedy, now.get()))
                          .then(
                              rest -> {
                                rest.ifPresent(damage -> postponeIf(waitsOn.test(damage), damage));
                                return Op.NOTHING;
                              }))
              .discard();
        });
  }

  private void postponeIf(boolean hopeful, DamagedRow damage) {
    if (!hopeful || !waiting.offer(new Waiting(damage.row().key(), damage.concernsRows()))) {
      onLeft.accept(damage);
    }
  }

  private Op<Optional<DamagedRow>> attempt(
      Function<DamagedRow, Op<Boolean>> remedy, DamagedRow damage) {
    return apply(remedy, damage).map(rest -> note(damage, rest));
  }

  /** One row that cannot be written must not keep the rest of the table from being mended. */
  private Op<Optional<DamagedRow>> apply(
      Function<DamagedRow, Op<Boolean>> remedy, DamagedRow damage) {
    return Op.defer(() -> remedy.apply(damage))
        .then(
            whole -> whole ? Op.done(Optional.<DamagedRow>empty()) : finder.confirm(damage.row()),
            failure -> {
              if (!(failure instanceof DynaloomException || failure instanceof KeyException)) {
                throw failure;
              }
              return finder
                  .confirm(damage.row())
                  .map(rest -> rest.map(still -> still.notMendedBecause(failure)));
            });
  }

  private Optional<DamagedRow> note(DamagedRow damage, Optional<DamagedRow> rest) {
    List<Finding> gone =
        damage.findings().stream()
            .filter(finding -> rest.filter(still -> still.has(finding.kind())).isEmpty())
            .toList();
    // A missing guard that another value has taken meanwhile is not mended.
    boolean lostAGuard =
        !damage.has(Finding.Kind.DUPLICATE)
            && rest.filter(still -> still.has(Finding.Kind.DUPLICATE)).isPresent();
    if (!gone.isEmpty() && !lostAGuard) {
      onMended.accept(gone);
    }
    return rest;
  }
}
