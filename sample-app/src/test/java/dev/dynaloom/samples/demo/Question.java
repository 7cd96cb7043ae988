package dev.dynaloom.samples.demo;

import dev.dynaloom.runtime.QueryResults;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A read, and the answer that the example's data should give.
 *
 * @param query present if the answer is a list that can also be read in pages
 * @param spareRows how many rows it reads beyond one for each value that it returns
 */
public record Question(
    String text,
    Supplier<Object> ask,
    Object expected,
    Optional<QueryResults<?>> query,
    int spareRows) {
  /** A query, and its results in order. */
  public static <T> Question list(String text, QueryResults<T> query, List<T> expected) {
    return new Question(text, query::list, expected, Optional.of(query), 0);
  }

  /** Any other read. */
  public static <T> Question of(String text, Supplier<T> read, T expected) {
    return new Question(text, read::get, expected, Optional.empty(), 0);
  }

  public Question withSpareRows(int rows) {
    return new Question(text, ask, expected, query, rows);
  }

  /** A read that finds one value. */
  public static <T> Question one(String text, Supplier<Optional<T>> read, T expected) {
    return of(text, read, Optional.of(expected));
  }
}
