package dev.dynaloom.runtime;

import dev.dynaloom.internal.range.Range;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some values of a field that a pattern sorts by. Text is ordered by code point, and enums by name.
 *
 * @param <V> the field's type
 */
public final class KeyRange<V> {
  private final Range.Kind kind;
  private final V low;
  private final V high;

  private KeyRange(Range.Kind kind, V low, V high) {
    this.kind = kind;
    this.low = Objects.requireNonNull(low, "A range's bound is null");
    this.high = Objects.requireNonNull(high, "A range's bound is null");
  }

  /** Includes both ends. A query refuses a range whose ends are the wrong way round. */
  public static <V> KeyRange<V> between(V lowest, V highest) {
    return new KeyRange<>(Range.Kind.BETWEEN, lowest, highest);
  }

  /** The value and all after it. */
  public static <V> KeyRange<V> atLeast(V value) {
    return new KeyRange<>(Range.Kind.AT_LEAST, value, value);
  }

  /** The value and all before it. */
  public static <V> KeyRange<V> atMost(V value) {
    return new KeyRange<>(Range.Kind.AT_MOST, value, value);
  }

  /** All after the value. */
  public static <V> KeyRange<V> above(V value) {
    return new KeyRange<>(Range.Kind.ABOVE, value, value);
  }

  /** All before the value. */
  public static <V> KeyRange<V> below(V value) {
    return new KeyRange<>(Range.Kind.BELOW, value, value);
  }

  /** All text that begins so. */
  public static KeyRange<String> startsWith(String prefix) {
    return new KeyRange<>(Range.Kind.STARTS_WITH, prefix, prefix);
  }

  /** Takes the range apart, as a stand-in for a query would. */
  public <R> R accept(Visitor<? super V, R> visitor) {
    return switch (kind) {
      case BETWEEN -> visitor.between(low, high);
      case AT_LEAST -> visitor.atLeast(low);
      case AT_MOST -> visitor.atMost(high);
      case ABOVE -> visitor.above(low);
      case BELOW -> visitor.below(high);
      case STARTS_WITH -> visitor.startsWith(low);
    };
  }

  /**
   * Has a method for each factory of {@link KeyRange}. It is there to be implemented, so any method
   * that a later release adds will have a default.
   *
   * @param <V> the field's type
   * @param <R> what is made of the range
   */
  public interface Visitor<V, R> {
    /** See {@link KeyRange#between}. */
    R between(V lowest, V highest);

    /** See {@link KeyRange#atLeast}. */
    R atLeast(V value);

    /** See {@link KeyRange#atMost}. */
    R atMost(V value);

    /** See {@link KeyRange#above}. */
    R above(V value);

    /** See {@link KeyRange#below}. */
    R below(V value);

    /** See {@link KeyRange#startsWith}. */
    R startsWith(V prefix);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeyRange<?> range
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
