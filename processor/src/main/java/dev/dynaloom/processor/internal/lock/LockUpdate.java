package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import java.util.List;
import java.util.Optional;

/**
 * The lock that a plan needs, beside the one that was found.
 *
 * @param text the lock that pins the plan
 * @param changes the worst first; empty if no lock was found, or it already says the same
 * @param finished the old forms that this build was asked to drop
 */
public record LockUpdate(
    LockFile found, String text, List<LockChange> changes, List<LockChange> finished) {

  /** What a build may do to the lock. */
  public enum Mode {
    /** Create it, and record changes that ask nothing of stored rows. */
    GENERATE,
    /** Nothing: any difference is an error. */
    VALIDATE,
    /** Record every change. */
    ACCEPT,
    /** As {@link #GENERATE}, and drop the old forms that it keeps. */
    FINISH
  }

  public LockUpdate {
    changes = List.copyOf(changes);
    finished = List.copyOf(finished);
  }

  /**
   * Reports the changes that the mode does not allow, and returns the text to write if the file
   * must change. The caller writes it only if the whole build has no error.
   */
  public Optional<String> settle(Mode mode, Diagnostics diagnostics) {
    if (found.text() == null && mode == Mode.VALIDATE) {
      diagnostics.report(LockProblem.MISSING, Location.inFile(found.path(), 0), found.path());
      return Optional.empty();
    }
    List<LockChange> refused = changes.stream().filter(change -> !allows(mode, change)).toList();
    for (LockChange change : refused) {
      diagnostics.report(problem(change), change.location(), change.what(), change.consequence());
    }
    boolean differs = found.text() == null || !changes.isEmpty() || !finished.isEmpty();
    return differs && refused.isEmpty() ? Optional.of(text) : Optional.empty();
  }

  private static boolean allows(Mode mode, LockChange change) {
    return mode == Mode.ACCEPT
        || (mode != Mode.VALIDATE && problem(change) == LockProblem.OUT_OF_DATE);
  }

  private static LockProblem problem(LockChange change) {
    return switch (change.impact()) {
      case SAFE, CAUTION -> LockProblem.OUT_OF_DATE;
      case BACKFILL -> LockProblem.NEEDS_BACKFILL;
      case BREAKING -> LockProblem.BREAKS_DATA;
    };
  }
}
