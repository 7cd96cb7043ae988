package dev.dynaloom.internal.range;

import java.util.Comparator;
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

  /** The same values, as a key that has the largest first meets them. */
  Range reversed() {
    Kind opposite =
        switch (kind) {
          case AT_LEAST -> Kind.AT_MOST;
          case ABOVE -> Kind.BELOW;
          case AT_MOST -> Kind.AT_LEAST;
          case BELOW -> Kind.ABOVE;
          case BETWEEN, STARTS_WITH -> kind;
        };
    return new Range(opposite, high, low);
  }

  /** The range with its ends. */
  Range inclusive() {
    return new Range(
        kind == Kind.ABOVE ? Kind.AT_LEAST : kind == Kind.BELOW ? Kind.AT_MOST : kind, low, high);
  }

  /** As in {@code title >= "a"}. */
  String describe(String name) {
    String bound = '"' + low + '"';
    return switch (kind) {
      case BETWEEN ->
          name + (low.equals(high) ? " = " + bound : " BETWEEN " + bound + " AND \"" + high + '"');
      case AT_LEAST -> name + " >= " + bound;
      case ABOVE -> name + " > " + bound;
      case AT_MOST -> name + " <= " + bound;
      case BELOW -> name + " < " + bound;
      case STARTS_WITH -> "begins_with(" + name + ", " + bound + ")";
    };
  }

  boolean contains(Comparator<String> order, String value) {
    return switch (kind) {
      case BETWEEN -> order.compare(value, low) >= 0 && order.compare(value, high) <= 0;
      case AT_LEAST -> order.compare(value, low) >= 0;
      case ABOVE -> order.compare(value, low) > 0;
      case AT_MOST -> order.compare(value, high) <= 0;
      case BELOW -> order.compare(value, high) < 0;
      case STARTS_WITH -> value.startsWith(low);
    };
  }
}
