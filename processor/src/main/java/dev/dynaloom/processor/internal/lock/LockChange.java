package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.model.Location;
import java.util.Locale;

/**
 * One difference between the lock and the model.
 *
 * @param what the difference, as a sentence
 * @param consequence what it means for stored rows, and what to do about it
 */
public record LockChange(Impact impact, String what, String consequence, Location location) {

  /** What a change asks of stored data, from least to most. */
  public enum Impact {
    /** Stored rows stay right as they are. */
    SAFE,
    /**
     * Stored rows can still be read, so the build goes on, but the change has a risk to know of.
     */
    CAUTION,
    /** Stored rows are right again after a backfill. */
    BACKFILL,
    /** Stored rows would be lost or misread, and no backfill mends that. */
    BREAKING;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public String toString() {
    return impact.label() + ": " + what + " " + consequence;
  }
}
