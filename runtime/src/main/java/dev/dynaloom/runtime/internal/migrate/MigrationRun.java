package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.audit.Survey;
import dev.dynaloom.runtime.internal.audit.TableScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.LiveTable;
import dev.dynaloom.runtime.internal.table.TableComparison;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** One worker's run of a migration. */
public final class MigrationRun {
  private static final String NAME = MigrationPlanner.NAME;

  /** DynamoDB can take many hours to build an index of a large table. */
  private static final Duration INDEX_PATIENCE = Duration.ofDays(2);

  private final Session session;
  private final MigrationOptions options;
  private final LiveTable live;
  private final Survey survey;

  public MigrationRun(Session session, MigrationOptions options) {
    this.session = session;
    this.options = Objects.requireNonNull(options, "options");
    this.live = new LiveTable(session, NAME);
    this.survey = new Survey(session, NAME);
  }

  public Op<MigrationResult> run() {
    return TableComparison.verify(session, NAME)
        .then(
            differences -> {
              requireNoObstacles(differences);
              Set<String> types = MigrationPlanner.unfinishedTypes(differences);
              return Op.each(differences, 1, this::changeTable)
                  .then(done -> live.writeCatalogue())
                  .then(
                      done ->
                          types.isEmpty()
                              ? Op.done(MigrationResult.Status.COMPLETE)
                              : backfill(types));
            })
        .map(
            status ->
                new MigrationResult(
                    status, survey.rows(), survey.rowsMended(), survey.unresolved()));
  }

  private void requireNoObstacles(List<TableDifference> differences) {
    List<String> obstacles =
        new ArrayList<>(
            MigrationPlanner.obstacles(differences).stream()
                .map(TableDifference::message)
                .toList());
    for (TableDifference difference : differences) {
      if (!options.changesTable() && difference.kind() != TableDifference.Kind.INDEX_NOT_ACTIVE) {
        MigrationPlanner.step(difference)
            .ifPresent(step -> obstacles.add("Left to your infrastructure code: " + step));
      }
    }
    if (!obstacles.isEmpty()) {
      throw new DynaloomException(
          "Table "
              + session.table()
              + " cannot be migrated yet:\n  "
              + String.join("\n  ", obstacles));
    }
  }

  /** DynamoDB takes one change at a time. */
  private Op<Op.Nothing> changeTable(TableDifference difference) {
    Optional<String> step = MigrationPlanner.step(difference);
    if (step.isEmpty()) {
      return Op.NOTHING;
    }
    report(step.get());
    return live.awaitActive(INDEX_PATIENCE)
        .then(
            table ->
                switch (difference.kind()) {
                  case INDEX_MISSING ->
                      live.addIndex(table, session.layout().index(difference.subject()));
                  case TTL_OFF -> live.enableTtl();
                  case STREAM_OFF -> live.enableStream();
                  default -> Op.NOTHING;
                })
        .then(changed -> live.awaitActive(INDEX_PATIENCE))
        .discard();
  }

  private Op<MigrationResult.Status> backfill(Set<String> types) {
    Checkpoints checkpoints = new Checkpoints(session, types, options);
    report(MigrationPlanner.backfillStep(types));
    return Op.<TableScan.Segment, Boolean>each(
            checkpoints.ownSegments(),
            session.options().parallelism(),
            segment -> scan(segment, types, checkpoints))
        .then(clean -> clean.contains(false) ? survey.backfillAgain() : Op.NOTHING)
        .then(done -> checkpoints.finishOwn(survey.unresolved().isEmpty()))
        .then(done -> checkpoints.overall())
        .then(
            state ->
                switch (state) {
                  case RUNNING ->
                      Op.done(
                          survey.unresolved().isEmpty()
                              ? MigrationResult.Status.AWAITING_OTHER_WORKERS
                              : MigrationResult.Status.UNRESOLVED);
                  case UNRESOLVED -> Op.done(MigrationResult.Status.UNRESOLVED);
                  case DONE ->
                      conclude(types).then(status -> checkpoints.clear().map(cleared -> status));
                });
  }

  /**
   * Returns whether it left no row damaged. Its place stays before the first one that it leaves.
   */
  private Op<Boolean> scan(TableScan.Segment segment, Set<String> types, Checkpoints checkpoints) {
    int pageRows =
        Math.max(1, Math.min(TableScan.PAGE_ROWS, options.rowsPerSecond() / TableScan.SEGMENTS));
    AtomicBoolean clean = new AtomicBoolean(true);
    return checkpoints
        .load(segment)
        .then(
            place ->
                place.done()
                    ? Op.NOTHING
                    : new TableScan(session, NAME)
                        .from(
                            segment,
                            place.after(),
                            pageRows,
                            page -> {
                              long start = System.nanoTime();
                              return survey
                                  .backfill(page, types)
                                  .then(
                                      damaged -> {
                                        clean.compareAndSet(true, damaged == 0);
                                        return clean.get()
                                            ? checkpoints.save(segment, page.next())
                                            : Op.NOTHING;
                                      })
                                  .then(
                                      saved -> {
                                        report(MigrationPlanner.backfillStep(types));
                                        return pace(page.rows().size(), start);
                                      });
                            }))
        .map(done -> clean.get());
  }

  /** Each of this worker's segments has an equal share of the rate. */
  private Op<Op.Nothing> pace(int rows, long startNanos) {
    Duration due =
        Duration.ofSeconds((long) rows * TableScan.SEGMENTS)
            .dividedBy(options.rowsPerSecond())
            .minusNanos(System.nanoTime() - startNanos);
    return Op.pause(due.isNegative() ? Duration.ZERO : due);
  }

  private Op<MigrationResult.Status> conclude(Set<String> types) {
    if (!options.oldWritersStopped()) {
      return Op.done(MigrationResult.Status.AWAITING_FINAL_PASS);
    }
    return (MigrationPlanner.needsRecount(session, types) ? survey.correctCounts() : Op.NOTHING)
        .then(
            counted ->
                survey.unresolved().isEmpty()
                    ? session
                        .backfills()
                        .complete(NAME, types)
                        .map(done -> MigrationResult.Status.COMPLETE)
                    : Op.done(MigrationResult.Status.UNRESOLVED));
  }

  private synchronized void report(String step) {
    options.progress().accept(new MigrationProgress(step, survey.rows(), survey.rowsMended()));
  }
}
