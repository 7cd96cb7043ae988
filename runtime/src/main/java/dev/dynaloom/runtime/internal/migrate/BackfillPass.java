package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.internal.aggregate.Rebuild;
import dev.dynaloom.runtime.internal.audit.RowBackfill;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Backfills;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One worker's share of one pass over the table's rows. */
final class BackfillPass {
  private static final String NAME = MigrationPlanner.NAME;

  private final Session session;
  private final MigrationOptions options;
  private final Set<String> types;
  private final RowBackfill backfill;
  private final SavedPlaces places;
  private final RetiredCounters counters;
  private final RevertedLayouts reverted;
  private final int parallelismOfASegment;

  /** For each segment that left a row damaged, the place before it. A later run goes on there. */
  private final Map<TableScan.Segment, SavedPlaces.Place> held = new ConcurrentHashMap<>();

  /** The forked types are those of the others whose rows the code of a reverted lock wrote. */
  BackfillPass(Session session, MigrationOptions options, Set<String> types, Set<String> forked) {
    this.session = session;
    this.options = options;
    this.types = types;
    Session segment = new TableScan(session, NAME).withinASegment();
    this.parallelismOfASegment = segment.options().parallelism();
    this.backfill = new RowBackfill(segment, NAME, types, options.oldWritersStopped());
    this.reverted = new RevertedLayouts(session, forked);
    this.places = new SavedPlaces(session, types, options);
    this.counters = new RetiredCounters(segment, options.oldWritersStopped() ? types : Set.of());
  }

  Op<MigrationResult> run() {
    report(MigrationPlanner.backfillStep(types));
    return Op.<TableScan.Segment, Op.Nothing>each(
            places.ownSegments(), session.options().parallelism(), this::scan)
        .then(scanned -> backfill.tryAgain())
        .then(resolved -> release(resolved).then(saved -> resolved ? conclude() : concludeInPart()))
        .map(
            status ->
                new MigrationResult(
                    status, backfill.rowsScanned(), backfill.rowsMended(), backfill.unresolved()));
  }

  private Op<Op.Nothing> scan(TableScan.Segment segment) {
    int pageRows =
        Math.max(1, Math.min(TableScan.PAGE_ROWS, options.rowsPerSecond() / TableScan.SEGMENTS));
    return places
        .load(segment)
        .then(
            place ->
                place.state() == SavedPlaces.State.DONE
                    ? Op.NOTHING
                    : new TableScan(session, NAME)
                        .from(segment, place.after(), pageRows, page -> visit(segment, page)));
  }

  private Op<Op.Nothing> visit(TableScan.Segment segment, TableScan.Page page) {
    long start = System.nanoTime();
    return counters
        .removeFrom(page)
        .then(removed -> reverted.restamp(page, parallelismOfASegment))
        .then(restamped -> backfill.mend(page))
        .then(
            sound -> {
              if (!sound) {
                held.putIfAbsent(
                    segment, new SavedPlaces.Place(SavedPlaces.State.UNRESOLVED, page.after()));
              }
              SavedPlaces.State state =
                  page.next() == null ? SavedPlaces.State.DONE : SavedPlaces.State.RUNNING;
              return held.containsKey(segment)
                  ? Op.NOTHING
                  : places.save(segment, new SavedPlaces.Place(state, page.next()));
            })
        .then(
            saved -> {
              report(MigrationPlanner.backfillStep(types));
              return pace(page.rows().size(), start);
            });
  }

  /** Each of this worker's segments has an equal share of the rate. */
  private Op<Op.Nothing> pace(int rows, long startNanos) {
    Duration due =
        Duration.ofSeconds((long) rows * TableScan.SEGMENTS)
            .dividedBy(options.rowsPerSecond())
            .minusNanos(System.nanoTime() - startNanos);
    return Op.pause(due.isNegative() ? Duration.ZERO : due);
  }

  private Op<?> release(boolean resolved) {
    return Op.<Map.Entry<TableScan.Segment, SavedPlaces.Place>, Op.Nothing>each(
        held.entrySet(),
        1,
        entry ->
            places.save(
                entry.getKey(),
                resolved ? new SavedPlaces.Place(SavedPlaces.State.DONE, null) : entry.getValue()));
  }

  private Op<MigrationResult.Status> conclude() {
    return places
        .overall()
        .then(
            state ->
                switch (state) {
                  case RUNNING -> statusWhileOthersRun();
                  case UNRESOLVED -> Op.done(MigrationResult.Status.UNRESOLVED);
                  case DONE -> finish().then(status -> places.clear().map(cleared -> status));
                });
  }

  /**
   * Completes the types that are sound, which only a sole worker knows. A rebuild takes all
   * aggregates at once, so their types wait, as do those that need more than their rows mended.
   */
  private Op<MigrationResult.Status> concludeInPart() {
    List<String> sound =
        options.oldWritersStopped() && options.workers() == 1
            ? types.stream()
                .filter(type -> backfill.isSound(type) && !reverted.includes(type))
                .filter(type -> !MigrationPlanner.hasAggregates(session, Set.of(type)))
                .toList()
            : List.of();
    return session.backfills().complete(NAME, sound).map(done -> MigrationResult.Status.UNRESOLVED);
  }

  /** Another worker may have just completed the migration, and removed the places. */
  private Op<MigrationResult.Status> statusWhileOthersRun() {
    return session
        .backfills()
        .read(NAME)
        .map(
            record ->
                record.types(Backfills.Standing.BEHIND).isEmpty()
                        && record.types(Backfills.Standing.FORKED).isEmpty()
                    ? MigrationResult.Status.COMPLETE
                    : MigrationResult.Status.AWAITING_OTHER_WORKERS);
  }

  private Op<MigrationResult.Status> finish() {
    if (!options.oldWritersStopped()) {
      return Op.done(MigrationResult.Status.AWAITING_FINAL_PASS);
    }
    return reverted
        .recountEdges()
        .then(
            uncounted -> {
              uncounted.forEach(backfill::leaveUnresolved);
              return uncounted.isEmpty() ? complete() : Op.done(MigrationResult.Status.UNRESOLVED);
            });
  }

  private Op<MigrationResult.Status> complete() {
    return rebuildAggregates()
        .then(rebuilt -> session.backfills().complete(NAME, types))
        .map(done -> MigrationResult.Status.COMPLETE);
  }

  private Op<?> rebuildAggregates() {
    if (!MigrationPlanner.hasAggregates(session, types) && !reverted.haveAggregates()) {
      return Op.NOTHING;
    }
    report(MigrationPlanner.AGGREGATES_STEP);
    return Rebuild.run(session);
  }

  private synchronized void report(String step) {
    options
        .progress()
        .accept(new MigrationProgress(step, backfill.rowsScanned(), backfill.rowsMended()));
  }
}
