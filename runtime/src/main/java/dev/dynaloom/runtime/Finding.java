package dev.dynaloom.runtime;

/**
 * One row that is not as the layout says it should be.
 *
 * @param type the stored name of the entity or edge concerned
 * @param sortKey empty if the table has none
 */
public record Finding(
    Finding.Kind kind, String type, String partitionKey, String sortKey, String message) {

  /** What is wrong. The main row of a value is the truth from which a repair makes the others. */
  public enum Kind {
    /** A mirror, lookup row or guard that the value owns is not there. */
    MISSING_ROW,
    /** A mirror, lookup row or guard says something else than the main row. */
    UNEQUAL_ROW,
    /**
     * A mirror, lookup row or guard that no value owns. A repair deletes it, unless its keys are
     * hand-made.
     */
    ORPHANED_ROW,
    /** The main row's index keys, or its bookkeeping, do not follow from its value. */
    STALE_KEYS,
    /** A copy differs from the field of its node or parent. */
    STALE_COPY,
    /**
     * An enforced edge whose node is gone, or a child whose parent is. A repair unlinks the edge,
     * unless another program wrote it, and leaves the child.
     */
    DANGLING_EDGE,
    /** A node's count or total is not that of its edges or children. */
    WRONG_COUNT,
    /** A node was linked and unlinked so often that its edges could not be counted. */
    UNCHECKED_COUNT,
    /** A {@code deleteWithEdges} or {@code updateInSteps} has not finished. */
    UNFINISHED_WORK,
    /** Two values hold one unique value. Only you can say which should change. */
    DUPLICATE,
    /** The row does not fit its type, or its keys cannot be made. A repair leaves it. */
    UNREADABLE,
    /**
     * The row stores a field otherwise than its value is written today, as when a converter reads
     * one name as another, and so has other keys than that value. A repair stores it anew, unless
     * the message says why not.
     */
    OUTDATED_VALUE,
    /** The key of the value's group in an aggregate cannot be made, so it is not counted there. */
    NOT_AGGREGATED,
    /** The row has an expiry that DynamoDB ignores, such as 0. It stays until you delete it. */
    NEVER_REMOVED
  }

  @Override
  public String toString() {
    return kind
        + " at "
        + partitionKey
        + (sortKey.isEmpty() ? "" : " / " + sortKey)
        + ": "
        + message;
  }
}
