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
    /** There is no such table. */
    TABLE_MISSING,
    /** The table's key attributes have other names or types. */
    KEYS_DIFFER,
    /** An index that this code needs is not there. */
    INDEX_MISSING,
    /** DynamoDB is still building or deleting an index. */
    INDEX_NOT_ACTIVE,
    /** An index is there, but cannot serve this code. */
    INDEX_DIFFERS,
    /** Time to live is needed, and off. */
    TTL_OFF,
    /** Time to live reads another attribute. */
    TTL_DIFFERS,
    /** A stream is needed, and off. */
    STREAM_OFF,
    /** The stream lacks the old or the new images. */
    STREAM_DIFFERS,
    /** A type's stored rows may be older than this code's layout. */
    BACKFILL_UNFINISHED
  }
}
