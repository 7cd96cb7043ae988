package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableJobProgress;
import dev.dynaloom.runtime.internal.audit.UnfinishedTypes;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.LiveTable;
import dev.dynaloom.runtime.internal.table.PredicateCatalogue;
import dev.dynaloom.runtime.internal.table.TableComparison;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** One worker's run of a migration: the changes to the table, then its share of the rows. */
public final class MigrationRun {
  private static final String NAME = MigrationPlanner.NAME;

  /** DynamoDB can take many hours to build an index of a large table. */
  private static final Duration INDEX_PATIENCE = Duration.ofDays(2);

  private final Session session;
  private final MigrationOptions options;
  private final Job job;
  private final LiveTable live;
  private final Set<TableDifference> handled = new HashSet<>();

  public MigrationRun(Session session, MigrationOptions options) {
    this.session = session;
    this.options = Objects.requireNonNull(options, "options");
    Consumer<TableJobProgress> listeners =
        options
            .job()
            .progress()
            .andThen(
                now ->
                    options
                        .progress()
                        .accept(new MigrationProgress(now.step(), now.seen(), now.changed())));
    this.job = new Job(session, NAME, options.job().withProgress(listeners));
    this.live = new LiveTable(session, NAME);
  }

  /**
   * Compares anew after each change: another worker may have made the next one, and an index that
   * was not active may have been on its way out.
   */
  public Op<MigrationResult> run() {
    return TableComparison.compare(session, NAME)
        .then(
            compared -> {
              List<TableDifference> differences = compared.differences();
              requireNoObstacles(differences);
              for (TableDifference difference : differences) {
                Optional<String> step = MigrationPlanner.step(difference);
                if (step.isPresent() && handled.add(difference)) {
                  job.begin(step.get());
                  return changeTable(difference).then(changed -> run());
                }
              }
              return PredicateCatalogue.write(session, NAME)
                  .then(
                      done ->
                          options.oldWritersStopped()
                              ? session
                                  .backfills()
                                  .lowerToThisCode(NAME, compared.unfinished().all())
                              : Op.NOTHING)
                  .then(done -> backfillAndFixCopies(compared.unfinished()));
            });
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
  private Op<?> changeTable(TableDifference difference) {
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
        .then(changed -> live.awaitActive(INDEX_PATIENCE));
  }

  private Op<MigrationResult> backfillAndFixCopies(UnfinishedTypes unfinished) {
    WaitingCopies copies = new WaitingCopies(job);
    Set<String> waiting = taken(unfinished.onlyWaiting());
    if (!waiting.isEmpty()) {
      job.begin(MigrationPlanner.backfillStep(waiting));
    }
    return copies.fixLast(waiting).then(fixed -> backfill(unfinished, copies)).map(copies::addedTo);
  }

  /**
   * Mending rows that a sample found takes away the only sign that others need it too. So a final
   * pass first records what was found, and an early one leaves those types alone.
   */
  private Op<MigrationResult> backfill(UnfinishedTypes unfinished, WaitingCopies copies) {
    boolean isFinal = options.oldWritersStopped();
    Set<String> misfits = taken(unfinished.misfits());
    Set<String> types = taken(unfinished.all());
    types.removeAll(unfinished.onlyWaiting());
    Set<String> forked = new TreeSet<>();
    if (isFinal) {
      forked.addAll(taken(unfinished.forked()));
      forked.addAll(misfits);
    } else {
      types.removeAll(misfits);
    }
    if (types.isEmpty()) {
      MigrationResult.Status status =
          misfits.isEmpty()
              ? MigrationResult.Status.COMPLETE
              : MigrationResult.Status.AWAITING_FINAL_PASS;
      return Op.done(new MigrationResult(status, job.seen(), job.changed(), List.of()));
    }
    return session
        .backfills()
        .abandon(NAME, isFinal ? misfits : Set.of())
        .then(
            recorded ->
                new BackfillPass(job, isFinal, types, forked, unfinished.completions(), copies)
                    .run());
  }

  private Set<String> taken(Set<String> types) {
    return BackfillPass.those(types, job::takes);
  }
}
