package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import java.io.IOException;

/**
 * What a build tells the compiler.
 *
 * @param mode what the build may do to a lock
 */
public record Settings(
    Locks locks, LockUpdate.Mode mode, boolean warningsAsErrors, Remedies remedies) {
  /** For a build that sets the compiler's options. */
  public Settings(Locks locks, LockUpdate.Mode mode, boolean warningsAsErrors) {
    this(locks, mode, warningsAsErrors, Remedies.COMPILER_OPTIONS);
  }

  /** Where the lock files are. */
  @FunctionalInterface
  public interface Locks {
    /** Returns the lock of a table. The name has been checked, and is safe in a file's name. */
    LockFile read(String table) throws IOException;
  }
}
