package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Mends damaged rows, and keeps those that it could not. Safe for several segments. */
final class RepairQueue {
  private final DamageFinder finder;
  private final RowRepair repair;
  private final Consumer<List<Finding>> onMended;
  private final Queue<DamagedRow> left = new ConcurrentLinkedQueue<>();

  RepairQueue(DamageFinder finder, RowRepair repair, Consumer<List<Finding>> onMended) {
    this.finder = finder;
    this.repair = repair;
    this.onMended = onMended;
  }

  /** Returns what is left of this damage. */
  Op<List<DamagedRow>> mend(List<DamagedRow> damaged) {
    return each(damaged, repair::mend);
  }

  /** A guard may have been held by an orphan that the scan came to later. */
  Op<Op.Nothing> tryAgain() {
    return Op.defer(() -> mend(take(DamagedRow::concernsRows))).discard();
  }

  /** Finishes interrupted calls, which needs their nodes' counts to be right. */
  Op<Op.Nothing> finishCalls() {
    return Op.defer(
            () -> each(take(damage -> damage.has(Finding.Kind.UNFINISHED_WORK)), repair::finish))
        .discard();
  }

  List<Finding> left() {
    return left.stream().flatMap(damage -> damage.findings().stream()).toList();
  }

  private Op<List<DamagedRow>> each(
      List<DamagedRow> damaged, Function<DamagedRow, Op<Boolean>> remedy) {
    return Op.<DamagedRow, Optional<DamagedRow>>each(
            damaged,
            repair.parallelism(),
            damage -> apply(remedy, damage).map(rest -> note(damage, rest)))
        .map(rests -> rests.stream().flatMap(Optional::stream).toList());
  }

  /** One row that cannot be written must not keep the rest of the table from being mended. */
  private Op<Optional<DamagedRow>> apply(
      Function<DamagedRow, Op<Boolean>> remedy, DamagedRow damage) {
    return Op.defer(() -> remedy.apply(damage))
        .then(
            whole -> whole ? Op.done(Optional.<DamagedRow>empty()) : finder.confirm(damage.at()),
            failure -> {
              if (!(failure instanceof DynaloomException || failure instanceof KeyException)) {
                throw failure;
              }
              return finder
                  .confirm(damage.at())
                  .map(
                      rest ->
                          rest.map(
                              still ->
                                  still.has(Finding.Kind.DUPLICATE)
                                      ? still
                                      : still.notMendedBecause(failure)));
            });
  }

  private Optional<DamagedRow> note(DamagedRow damage, Optional<DamagedRow> rest) {
    List<Finding> gone =
        damage.findings().stream()
            .filter(finding -> rest.filter(still -> still.has(finding.kind())).isEmpty())
            .toList();
    // A missing guard that another value has taken meanwhile is not mended.
    if (!gone.isEmpty() && rest.filter(still -> still.has(Finding.Kind.DUPLICATE)).isEmpty()) {
      onMended.accept(gone);
    }
    rest.ifPresent(left::add);
    return rest;
  }

  private List<DamagedRow> take(Predicate<DamagedRow> wanted) {
    List<DamagedRow> taken = left.stream().filter(wanted).toList();
    left.removeIf(wanted);
    return taken;
  }
}
