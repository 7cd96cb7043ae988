package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.runtime.internal.read.UnreadableRows;

/**
 * What a caller may set on any query.
 *
 * @param limit the most results, or {@link #UNBOUNDED}
 * @param budget the most rows to read in one call, or {@link #UNBOUNDED}
 */
public record QueryOptions(
    Consistency consistency,
    boolean descending,
    long limit,
    long budget,
    int segments,
    boolean incompleteAllowed,
    UnreadableRows unreadable) {

  /** How fresh the rows must be. */
  public enum Consistency {
    EVENTUAL,
    /** As fresh as the place that is read allows. */
    BEST,
    STRONG;

    boolean isPossibleIn(IndexLayout index) {
      return this != STRONG || index.kind() != IndexLayout.Kind.GLOBAL;
    }

    boolean isStrongIn(IndexLayout index) {
      return this != EVENTUAL && index.kind() != IndexLayout.Kind.GLOBAL;
    }
  }

  static final long UNBOUNDED = Long.MAX_VALUE;
  private static final int MAX_SEGMENTS = 1024;

  public static final QueryOptions DEFAULT =
      new QueryOptions(
          Consistency.EVENTUAL, false, UNBOUNDED, UNBOUNDED, 4, false, UnreadableRows.FAIL);

  public QueryOptions withConsistent() {
    return new QueryOptions(
        Consistency.STRONG, descending, limit, budget, segments, incompleteAllowed, unreadable);
  }

  /** Reads with strong consistency, unless the keys that answer are in a global index. */
  public QueryOptions withBestConsistency() {
    return new QueryOptions(
        Consistency.BEST, descending, limit, budget, segments, incompleteAllowed, unreadable);
  }

  public QueryOptions withDescending() {
    return new QueryOptions(
        consistency, true, limit, budget, segments, incompleteAllowed, unreadable);
  }

  QueryOptions reversed() {
    return new QueryOptions(
        consistency, !descending, limit, budget, segments, incompleteAllowed, unreadable);
  }

  public QueryOptions withLimit(int results) {
    if (results < 0) {
      throw new IllegalArgumentException("A limit must be 0 or more, not " + results);
    }
    return new QueryOptions(
        consistency, descending, results, budget, segments, incompleteAllowed, unreadable);
  }

  public QueryOptions withBudget(int rows) {
    if (rows < 1) {
      throw new IllegalArgumentException("A read budget must be at least 1 row, not " + rows);
    }
    return new QueryOptions(
        consistency, descending, limit, rows, segments, incompleteAllowed, unreadable);
  }

  public QueryOptions withSegments(int count) {
    if (count < 1 || count > MAX_SEGMENTS) {
      throw new IllegalArgumentException(
          "A scan takes 1 to " + MAX_SEGMENTS + " segments, not " + count);
    }
    return new QueryOptions(
        consistency, descending, limit, budget, count, incompleteAllowed, unreadable);
  }

  public QueryOptions withIncompleteAllowed() {
    return new QueryOptions(consistency, descending, limit, budget, segments, true, unreadable);
  }

  QueryOptions withUnreadable(UnreadableRows rows) {
    return new QueryOptions(
        consistency, descending, limit, budget, segments, incompleteAllowed, rows);
  }
}
