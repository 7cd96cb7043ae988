package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.range.Range;
import dev.dynaloom.runtime.KeyRange;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives a caller's range as stored text. */
record RangeText<V>(Function<V, AttributeValue> encoder) implements KeyRange.Visitor<V, Range> {
  @Override
  public Range between(V lowest, V highest) {
    return Range.between(text(lowest), text(highest));
  }

  @Override
  public Range atLeast(V value) {
    return Range.of(Range.Kind.AT_LEAST, text(value));
  }

  @Override
  public Range atMost(V value) {
    return Range.of(Range.Kind.AT_MOST, text(value));
  }

  @Override
  public Range above(V value) {
    return Range.of(Range.Kind.ABOVE, text(value));
  }

  @Override
  public Range below(V value) {
    return Range.of(Range.Kind.BELOW, text(value));
  }

  @Override
  public Range startsWith(V prefix) {
    return Range.of(Range.Kind.STARTS_WITH, text(prefix));
  }

  private String text(V value) {
    return Selection.textOf(encoder.apply(value));
  }
}
