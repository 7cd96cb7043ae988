package dev.dynaloom.runtime;

import dev.dynaloom.internal.range.Range;

/**
 * Some values of a field that a pattern sorts by. Text is ordered by code point, and enums by name
 * or, under {@code ordinal}, as they are declared. {@code desc} does not turn a range round. Equal
 * ranges are {@code equals}. A query accepts only those that these factories make.
 *
 * @param <V> the field's type
 */
public interface KeyRange<V> {
  /** Includes both ends. A query refuses a range whose ends are the wrong way round. */
  static <V> KeyRange<V> between(V lowest, V highest) {
    return new ValueRange<>(Range.Kind.BETWEEN, lowest, highest);
  }

  /** The value and all after it. */
  static <V> KeyRange<V> atLeast(V value) {
    return new ValueRange<>(Range.Kind.AT_LEAST, value);
  }

  /** The value and all before it. */
  static <V> KeyRange<V> atMost(V value) {
    return new ValueRange<>(Range.Kind.AT_MOST, value);
  }

  /** All after the value. */
  static <V> KeyRange<V> above(V value) {
    return new ValueRange<>(Range.Kind.ABOVE, value);
  }

  /** All before the value. */
  static <V> KeyRange<V> below(V value) {
    return new ValueRange<>(Range.Kind.BELOW, value);
  }

  /** All text that begins so. */
  static KeyRange<String> startsWith(String prefix) {
    return new ValueRange<>(Range.Kind.STARTS_WITH, prefix);
  }
}
