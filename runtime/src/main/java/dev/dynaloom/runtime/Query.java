package dev.dynaloom.runtime;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A question that keys answer, in their order. It is an immutable value: nothing is sent until a
 * method of {@link QueryResults} is called.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface Query<T, C> extends QueryResults<T> {
  /** Reverses the order. */
  Query<T, C> descending();

  /** Stops after this many results, counted over all pages. */
  Query<T, C> limit(int results);

  /**
   * Keeps the results that meet the condition, and any earlier one. Rows that it drops are still
   * read and paid for.
   */
  Query<T, C> filter(Function<C, Condition> condition);

  /**
   * Bounds the rows that one call reads, dropped ones included. When it is spent, a page ends early
   * with a cursor, and any other call throws {@link BudgetExceededException}. There is no bound by
   * default.
   */
  Query<T, C> readBudget(int rows);

  /**
   * Answers even while the backfill of a new pattern is unfinished, so that results may be missing.
   */
  Query<T, C> allowIncomplete();

  /**
   * Reads the {@code size} results that end at a cursor, in the query's order. The page's own
   * cursor stands before them, and is absent if nothing does. A cursor is a gap between two
   * results, so the page that follows this one is {@code page(size, cursor)}.
   *
   * @param cursor from any page of the same query, or null for the last page
   * @throws InvalidCursorException if the cursor is damaged, or is another query's
   */
  ResultPage<T> pageBefore(int size, @Nullable String cursor);
}
