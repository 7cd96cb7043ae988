package dev.dynaloom.tracker.api;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page of a list, with the cursors for {@code ?before=} and {@code ?after=} where it goes on. */
record Listing<T>(List<T> items, @Nullable String before, @Nullable String after) {
  <R> Listing<R> map(Function<List<T>, List<R>> convert) {
    return new Listing<>(convert.apply(items), before, after);
  }
}
