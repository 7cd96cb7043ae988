package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.Excerpt;
import java.util.List;

/**
 * How one run of a migration ended.
 *
 * @param unresolved what it could not put right, such as duplicates under a new unique field; the
 *     first 10,000 findings, if there are more
 */
public record MigrationResult(
    MigrationResult.Status status, long rowsScanned, long rowsMended, List<Finding> unresolved) {

  /** What is left to do. New patterns answer only once the status has been {@link #COMPLETE}. */
  public enum Status {
    /** Nothing. */
    COMPLETE,
    /** Stop the older code, then run again {@link MigrationOptions#withOldWritersStopped}. */
    AWAITING_FINAL_PASS,
    /** This worker's share is done. The last worker to finish completes the migration. */
    AWAITING_OTHER_WORKERS,
    /** Deal with the unresolved findings, here or at another worker, then run again. */
    UNRESOLVED
  }

  /** Copies the list. */
  public MigrationResult {
    unresolved = Excerpt.copyOf(unresolved);
  }

  /** How many findings are unresolved, with those that {@link #unresolved} leaves out. */
  public long unresolvedCount() {
    return Excerpt.total(unresolved);
  }
}
