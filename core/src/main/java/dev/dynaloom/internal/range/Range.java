package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.ScalarType;
import java.util.function.UnaryOperator;

/**
 * Some values of one field, as stored text.
 *
 * @param high differs from {@code low} only for {@link Kind#BETWEEN}
 */
public record Range(Kind kind, String low, String high) {
  /** The shapes of a range. */
  public enum Kind {
    BETWEEN,
    AT_LEAST,
    ABOVE,
    AT_MOST,
    BELOW,
    STARTS_WITH
  }

  public static Range of(Kind kind, String bound) {
    return new Range(kind, bound, bound);
  }

  boolean hasLow() {
    return kind == Kind.BETWEEN || kind == Kind.AT_LEAST || kind == Kind.ABOVE;
  }

  boolean hasHigh() {
    return kind == Kind.BETWEEN || kind == Kind.AT_MOST || kind == Kind.BELOW;
  }

  Range map(UnaryOperator<String> function) {
    return new Range(kind, function.apply(low), function.apply(high));
  }

  boolean contains(ScalarType type, String value) {
    return switch (kind) {
      case BETWEEN -> type.compare(value, low) >= 0 && type.compare(value, high) <= 0;
      case AT_LEAST -> type.compare(value, low) >= 0;
      case ABOVE -> type.compare(value, low) > 0;
      case AT_MOST -> type.compare(value, high) <= 0;
      case BELOW -> type.compare(value, high) < 0;
      case STARTS_WITH -> value.startsWith(low);
    };
  }
}
