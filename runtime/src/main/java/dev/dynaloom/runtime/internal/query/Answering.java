package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.stream.Stream;

/** Chooses the keys that answer a query, by how far the table's backfills have come. */
final class Answering {
  private Answering() {}

  /**
   * Gives the selection on the newest keys that are complete. If none are, it stays as declared,
   * and {@link #requireBackfilled} decides.
   */
  static Op<Selection> now(Selection declared) {
    PatternLayout pattern = declared.pattern();
    if (pattern.standIns().isEmpty()) {
      return Op.done(declared);
    }
    Layout layout = declared.session().layout();
    List<PatternLayout> usable =
        pattern.standIns().stream()
            .filter(
                standIn ->
                    declared.options().consistency().isPossibleIn(layout.index(standIn.index())))
            .toList();
    return Op.defer(
        () -> {
          // What the pattern's own keys would refuse must not work only until they are complete.
          Source unused = new Source(declared, false);
          return firstComplete(
              declared, Stream.concat(Stream.of(pattern), usable.stream()).toList());
        });
  }

  static Op<Op.Nothing> requireBackfilled(Selection selection) {
    PatternLayout pattern = selection.pattern();
    if (selection.options().incompleteAllowed()) {
      return Op.NOTHING;
    }
    Session session = selection.session();
    return session
        .backfills()
        .require(pattern.name(), pattern.since())
        .then(
            complete ->
                LateTotals.beforeEach(
                    session,
                    selection.withLateTotals(),
                    totals ->
                        totals
                            .beforeTesting(pattern.name(), selection.filter())
                            .then(
                                testable ->
                                    totals.beforeReading(pattern.name(), pattern.projection()))));
  }

  private static Op<Selection> firstComplete(Selection declared, List<PatternLayout> candidates) {
    if (candidates.isEmpty()) {
      return Op.done(declared);
    }
    PatternLayout first = candidates.get(0);
    return declared
        .session()
        .backfills()
        .require(first.name(), first.since())
        .then(
            complete -> Op.done(declared.on(first)),
            failure -> {
              if (!(failure instanceof BackfillIncompleteException)) {
                throw failure;
              }
              return firstComplete(declared, candidates.subList(1, candidates.size()));
            });
  }
}
