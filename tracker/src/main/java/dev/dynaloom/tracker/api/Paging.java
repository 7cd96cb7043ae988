package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.BAD_REQUEST;

import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.ResultPage;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ResponseStatusException;

/** The query parameters of every list. */
record Paging(
    @Nullable String before, @Nullable String after, @Min(1) @Max(100) @Nullable Integer size) {
  /** A page lies between two cursors: the request's, and the one that the query returns. */
  <T> Listing<T> read(Query<T, ?> query) {
    int items = size == null ? 20 : size;
    if (before == null) {
      ResultPage<T> page = query.page(items, after);
      return new Listing<>(page.items(), after, page.cursor().orElse(null));
    }
    if (after != null) {
      throw new ResponseStatusException(BAD_REQUEST, "Give 'before' or 'after', not both.");
    }
    ResultPage<T> page = query.pageBefore(items, before);
    return new Listing<>(page.items(), page.cursor().orElse(null), before);
  }
}
