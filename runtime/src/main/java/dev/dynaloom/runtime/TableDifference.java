package dev.dynaloom.runtime;

/**
 * One way in which the live table is not as the code needs it.
 *
 * @param subject the name of the table, index, attribute or type concerned
 * @param message what was found, and what to do
 */
public record TableDifference(TableDifference.Kind kind, String subject, String message) {

  /**
   * What is wrong. A migration can mend what is missing, off or unfinished, but not what differs.
   */
  public enum Kind {
    TABLE_MISSING,
    KEYS_DIFFER,
    INDEX_MISSING,
    INDEX_NOT_ACTIVE,
    INDEX_DIFFERS,
    TTL_OFF,
    TTL_DIFFERS,
    STREAM_OFF,
    STREAM_DIFFERS,
    BACKFILL_UNFINISHED
  }
}
