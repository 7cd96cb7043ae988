package dev.dynaloom.runtime;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways to run a query or a scan. Each call runs it anew.
 *
 * @param <T> what it returns
 */
public interface QueryResults<T> {
  /** Reads every result. */
  List<T> list();

  /** Reads results as they are consumed, and holds one response at a time for each shard. */
  Stream<T> stream();

  /** Reads the first result, and no more rows than it takes to find it. */
  Optional<T> first();

  /** Counts the results. It fetches only keys, but DynamoDB charges as for {@link #list}. */
  long count();

  /**
   * Reads the next {@code size} results. A page is shorter only at the end, or when the read budget
   * is spent; only an empty {@link ResultPage#cursor} marks the end.
   *
   * @param cursor from any page of the same query, or null for the first
   * @throws InvalidCursorException if the cursor is damaged, or is another query's
   */
  ResultPage<T> page(int size, @Nullable String cursor);

  /** Shows the first requests of {@link #list}, without sending them. */
  Explanation explain();
}
