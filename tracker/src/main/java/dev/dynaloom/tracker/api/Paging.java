package dev.dynaloom.tracker.api;

import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.ResultPage;
import org.jspecify.annotations.Nullable;

/** Which page of a list a request wants. It has at most one of the two cursors. */
record Paging(@Nullable String before, @Nullable String after, int size) {
  /** A page lies between two cursors: the request's, and the one that the query returns. */
  <T> Listing<T> read(Query<T, ?> query) {
    if (before != null) {
      ResultPage<T> page = query.pageBefore(size, before);
      return new Listing<>(page.items(), page.cursor().orElse(null), before);
    }
    ResultPage<T> page = query.page(size, after);
    return new Listing<>(page.items(), after, page.cursor().orElse(null));
  }
}
