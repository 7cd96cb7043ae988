package dev.dynaloom.runtime;

import java.util.Objects;
import java.util.function.Consumer;

/**
 * Settings for one run of a migration. Immutable: each {@code with} method returns a changed copy.
 */
public final class MigrationOptions {

  private static final MigrationOptions DEFAULTS = new MigrationOptions();

  private boolean oldWritersStopped;
  private boolean changesTable = true;
  private TableJobOptions job = TableJobOptions.defaults();
  private Consumer<MigrationProgress> progress = ignored -> {};

  private MigrationOptions() {}

  /** One worker, which may change the table while older code still writes to it. */
  public static MigrationOptions defaults() {
    return DEFAULTS;
  }

  /**
   * States that nothing with an older layout writes to the table any more. Only such a pass proves
   * the backfill complete: older code could still write a row that an earlier pass has left behind.
   */
  public MigrationOptions withOldWritersStopped() {
    return with(copy -> copy.oldWritersStopped = true);
  }

  /**
   * Leaves indexes, TTL and the stream to your infrastructure code, and fails if any is missing.
   */
  public MigrationOptions withoutTableChanges() {
    return with(copy -> copy.changesTable = false);
  }

  /** Bounds the rows that this worker looks at in a second. The default is 1,000. */
  public MigrationOptions withRowsPerSecond(int rowsPerSecond) {
    return withJob(job.withRowsPerSecond(rowsPerSecond));
  }

  /** Takes one share of the table. Every number from 0 to {@code workers - 1} must be run. */
  public MigrationOptions withWorker(int worker, int workers) {
    return withJob(job.withWorker(worker, workers));
  }

  /**
   * Takes the rate, the types, the worker and a listener from options that other jobs share, in
   * place of any rate and worker set so far. With types, the result's status speaks of those alone.
   */
  public MigrationOptions withJob(TableJobOptions job) {
    return with(copy -> copy.job = Objects.requireNonNull(job, "job"));
  }

  /** Reports each step and each page of rows, one call at a time. What it throws stops the run. */
  public MigrationOptions withProgress(Consumer<MigrationProgress> progress) {
    return with(copy -> copy.progress = Objects.requireNonNull(progress, "progress"));
  }

  /** See {@link #withOldWritersStopped}. */
  public boolean oldWritersStopped() {
    return oldWritersStopped;
  }

  /** See {@link #withoutTableChanges}. */
  public boolean changesTable() {
    return changesTable;
  }

  /** See {@link #withRowsPerSecond}. */
  public int rowsPerSecond() {
    return job.rowsPerSecond();
  }

  /** See {@link #withWorker}. */
  public int worker() {
    return job.worker();
  }

  /** See {@link #withWorker}. */
  public int workers() {
    return job.workers();
  }

  /** See {@link #withProgress}. */
  public Consumer<MigrationProgress> progress() {
    return progress;
  }

  /** See {@link #withJob}. */
  public TableJobOptions job() {
    return job;
  }

  private MigrationOptions with(Consumer<MigrationOptions> change) {
    MigrationOptions copy = new MigrationOptions();
    copy.oldWritersStopped = oldWritersStopped;
    copy.changesTable = changesTable;
    copy.job = job;
    copy.progress = progress;
    change.accept(copy);
    return copy;
  }
}
