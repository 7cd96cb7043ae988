package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.internal.aggregate.GroupCheck;
import dev.dynaloom.runtime.internal.aggregate.ReceiptCheck;
import dev.dynaloom.runtime.internal.audit.RowBackfill;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.job.SharedScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Backfills;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One worker's share of one pass over the table's rows. */
final class BackfillPass {
  private static final String NAME = MigrationPlanner.NAME;
  private static final String FINAL = "final";

  private final Job job;
  private final Session session;
  private final boolean isFinal;
  private final Set<String> types;
  private final Map<String, Long> completions;
  private final RowBackfill backfill;
  private final SharedScan share;
  private final RetiredCounters counters;
  private final RevertedLayouts reverted;
  private final WaitingCopies copies;
  private final int parallelismOfASegment;

  /** The forked types are those of the others whose rows the code of a reverted lock wrote. */
  BackfillPass(
      Job job,
      boolean isFinal,
      Set<String> types,
      Set<String> forked,
      Map<String, Long> completions,
      WaitingCopies copies) {
    this.job = job;
    this.copies = copies;
    this.session = job.session();
    this.isFinal = isFinal;
    this.types = types;
    this.completions = completions;
    Session segment = new TableScan(session, NAME).withinASegment();
    this.parallelismOfASegment = segment.options().parallelism();
    this.backfill = new RowBackfill(job, types, isFinal);
    this.reverted = new RevertedLayouts(job, forked);
    this.share = new SharedScan(job, placesOf(types));
    this.counters = new RetiredCounters(segment, isFinal ? types : Set.of());
  }

  Op<MigrationResult> run() {
    job.begin(MigrationPlanner.backfillStep(types));
    Set<String> aggregated = aggregated(types);
    ReceiptCheck receipts = ReceiptCheck.trustingTheConsumer(session, aggregated::contains);
    return (aggregated.isEmpty() ? Op.NOTHING : adoptUncountedPlaces(receipts))
        .then(
            adopted ->
                share.run(
                    // Segments that counted items side by side would conflict over the same groups.
                    aggregated.isEmpty() ? session.options().parallelism() : 1,
                    page ->
                        mend(page)
                            .then(
                                sound ->
                                    aggregated.isEmpty()
                                        ? Op.done(sound)
                                        : receipts.check(page.rows()).map(done -> sound))))
        .then(scanned -> backfill.tryAgain())
        .then(tried -> share.release(those(types, type -> !backfill.isSound(type))))
        .then(released -> share.overall())
        .then(overall -> overall.isRunning() ? statusWhileOthersRun() : conclude(overall))
        .map(
            status ->
                new MigrationResult(status, job.seen(), job.changed(), backfill.unresolved()));
  }

  /**
   * Goes on from a final pass that release 0.1.0 began. That release adds items to their aggregates
   * only after the pass, so the rows that its saved places skip are added here.
   */
  private Op<Op.Nothing> adoptUncountedPlaces(ReceiptCheck receipts) {
    return new SharedScan(job, SavedPlaces.ofMigration(job, FINAL, types, completions))
        .overall()
        .then(
            old ->
                !old.hasBegun()
                    ? Op.NOTHING
                    : job.everyPageInTurn(page -> receipts.check(page.rows()).discard())
                        .then(counted -> old.handOverTo(placesOf(types))));
  }

  private Op<Boolean> mend(TableScan.Page page) {
    return counters
        .removeFrom(page)
        .then(removed -> reverted.restamp(page, parallelismOfASegment))
        .then(restamped -> backfill.mend(page));
  }

  /**
   * A pass that is run while old code may write also voids the places of a final pass before it.
   */
  private SavedPlaces placesOf(Set<String> some) {
    String kind = !isFinal ? "early" : aggregated(some).isEmpty() ? FINAL : "counting";
    return SavedPlaces.ofMigration(job, kind, some, completions);
  }

  /** Another worker may have just completed the migration, and removed the places. */
  private Op<MigrationResult.Status> statusWhileOthersRun() {
    if (!backfill.unresolved().isEmpty()) {
      return Op.done(MigrationResult.Status.UNRESOLVED);
    }
    return session
        .backfills()
        .read(NAME)
        .map(
            record ->
                Collections.disjoint(types, record.types(Backfills.Standing.BEHIND))
                        && Collections.disjoint(types, record.types(Backfills.Standing.FORKED))
                    ? MigrationResult.Status.COMPLETE
                    : MigrationResult.Status.AWAITING_OTHER_WORKERS);
  }

  /** Completes the types that no worker's finding holds up. */
  private Op<MigrationResult.Status> conclude(SharedScan.Overall overall) {
    Set<String> held = those(types, overall::holdsUp);
    Op<Set<String>> left =
        isFinal
            ? complete(those(types, type -> !held.contains(type)))
                .map(done -> those(types, type -> !done.contains(type)))
            : Op.done(types);
    return left.then(
        unfinished -> {
          if (!held.isEmpty()) {
            // The next run is for fewer types, and only the workers with findings need to make it.
            return (unfinished.equals(types)
                    ? Op.NOTHING
                    : overall.handOverTo(placesOf(unfinished)))
                .map(saved -> MigrationResult.Status.UNRESOLVED);
          }
          return share
              .clearAll()
              .map(
                  cleared ->
                      !isFinal
                          ? MigrationResult.Status.AWAITING_FINAL_PASS
                          : unfinished.isEmpty()
                              ? MigrationResult.Status.COMPLETE
                              : MigrationResult.Status.UNRESOLVED);
        });
  }

  /** Does what must follow the rows of all workers, and gives the types that are now complete. */
  private Op<Set<String>> complete(Set<String> sound) {
    return reverted
        .recountEdges(sound)
        .then(
            uncounted -> {
              uncounted.forEach(backfill::leaveUnresolved);
              return !uncounted.isEmpty()
                  ? Op.done(Set.<String>of())
                  : checkGroups(aggregated(sound))
                      .then(checked -> copies.fixAroundCompleting(sound))
                      .map(done -> sound);
            });
  }

  private Op<Op.Nothing> checkGroups(Set<String> aggregated) {
    if (aggregated.isEmpty()) {
      return Op.NOTHING;
    }
    job.begin(MigrationPlanner.AGGREGATES_STEP);
    return new GroupCheck(job, aggregated::contains).run();
  }

  /** The types whose aggregates this pass rebuilds. */
  private Set<String> aggregated(Set<String> some) {
    return those(
        some,
        type ->
            isFinal
                && (MigrationPlanner.hasAggregates(session, Set.of(type))
                    || reverted.hasAggregates(type)));
  }

  static Set<String> those(Set<String> types, Predicate<String> test) {
    return types.stream().filter(test).collect(Collectors.toCollection(TreeSet::new));
  }
}
