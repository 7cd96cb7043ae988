package dev.dynaloom.runtime;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One page of a query's results.
 *
 * @param cursor leads on in the direction of reading, to a page that may turn out empty; absent at
 *     the end. It is safe in a URL, and shows key values unless it is {@linkplain
 *     TableOptions#withCursorKey sealed}
 * @param <T> what the query returns
 */
public record ResultPage<T>(List<T> items, Optional<String> cursor) {
  /** Copies the list. */
  public ResultPage {
    items = List.copyOf(items);
    Objects.requireNonNull(cursor, "cursor");
  }

  /** Makes a page; the last has a null cursor. */
  public static <T> ResultPage<T> of(List<T> items, @Nullable String cursor) {
    return new ResultPage<>(items, Optional.ofNullable(cursor));
  }
}
