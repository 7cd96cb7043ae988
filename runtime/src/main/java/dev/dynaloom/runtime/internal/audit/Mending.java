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
final class Mending {
  private final Inspector inspector;
  private final Mender mender;
  private final Consumer<List<Finding>> onMended;
  private final Queue<Damage> left = new ConcurrentLinkedQueue<>();

  Mending(Inspector inspector, Mender mender, Consumer<List<Finding>> onMended) {
    this.inspector = inspector;
    this.mender = mender;
    this.onMended = onMended;
  }

  /** Returns what is left of this damage. */
  Op<List<Damage>> mend(List<Damage> damaged) {
    return each(damaged, mender::mend);
  }

  /** A guard may have been held by an orphan that the scan came to later. */
  Op<Op.Nothing> tryAgain() {
    return Op.defer(() -> mend(take(Damage::concernsRows))).discard();
  }

  /** Finishes interrupted calls, which needs their nodes' counts to be right. */
  Op<Op.Nothing> finishCalls() {
    return Op.defer(
            () -> each(take(damage -> damage.has(Finding.Kind.UNFINISHED_WORK)), mender::finish))
        .discard();
  }

  List<Finding> left() {
    return left.stream().flatMap(damage -> damage.findings().stream()).toList();
  }

  private Op<List<Damage>> each(List<Damage> damaged, Function<Damage, Op<Boolean>> remedy) {
    return Op.<Damage, Optional<Damage>>each(
            damaged,
            mender.parallelism(),
            damage -> apply(remedy, damage).map(rest -> note(damage, rest)))
        .map(rests -> rests.stream().flatMap(Optional::stream).toList());
  }

  /** One row that cannot be written must not keep the rest of the table from being mended. */
  private Op<Optional<Damage>> apply(Function<Damage, Op<Boolean>> remedy, Damage damage) {
    return Op.defer(() -> remedy.apply(damage))
        .then(
            whole -> whole ? Op.done(Optional.<Damage>empty()) : inspector.confirm(damage.at()),
            failure -> {
              if (!(failure instanceof DynaloomException || failure instanceof KeyException)) {
                throw failure;
              }
              return inspector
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

  private Optional<Damage> note(Damage damage, Optional<Damage> rest) {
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

  private List<Damage> take(Predicate<Damage> wanted) {
    List<Damage> taken = left.stream().filter(wanted).toList();
    left.removeIf(wanted);
    return taken;
  }
}
