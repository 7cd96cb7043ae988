package dev.dynaloom.runtime;

import dev.dynaloom.internal.range.Range;
import dev.dynaloom.runtime.internal.Bounded;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A caller's range, in the field's Java type.
 *
 * @param high differs from {@code low} only for {@link Range.Kind#BETWEEN}
 */
record ValueRange<V>(Range.Kind kind, V low, V high) implements KeyRange<V>, Bounded<V> {
  ValueRange {
    Objects.requireNonNull(low, "A range's bound is null");
    Objects.requireNonNull(high, "A range's bound is null");
  }

  ValueRange(Range.Kind kind, V bound) {
    this(kind, bound, bound);
  }

  @Override
  public Range asText(Function<V, String> text) {
    return new Range(kind, text.apply(low), text.apply(high));
  }

  /** Compares byte arrays by content, so that a mock can match such a range. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueRange<?> range
        && kind == range.kind
        && Objects.deepEquals(low, range.low)
        && Objects.deepEquals(high, range.high);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {kind, low, high});
  }

  @Override
  public String toString() {
    String shape = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return shape + " " + low + (kind == Range.Kind.BETWEEN ? " and " + high : "");
  }
}
