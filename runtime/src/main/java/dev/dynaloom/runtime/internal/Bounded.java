package dev.dynaloom.runtime.internal;

import dev.dynaloom.internal.range.Range;
import java.util.function.Function;

/** What a query needs of a caller's range. */
public interface Bounded<V> {
  Range asText(Function<V, String> text);
}
