package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.Year;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a number, and refuses one that would not come back the same. */
public final class NumberCodec<V> extends Codec<V> {
  /** Every decimal of this many digits survives a trip through a double, or a float. */
  private static final int DOUBLE_DIGITS = 15;

  private static final int FLOAT_DIGITS = 6;

  enum Kind {
    BYTE("a whole number that fits a byte"),
    SHORT("a whole number that fits a short"),
    INT("a whole number that fits an int"),
    LONG("a whole number that fits a long"),
    BIG_INTEGER("a whole number"),
    FLOAT("a number that fits a float"),
    DOUBLE("a number"),
    BIG_DECIMAL("a number"),
    YEAR("a year as a number"),
    EPOCH_SECONDS("a time in epoch seconds");

    private final String expected;

    Kind(String expected) {
      this.expected = expected;
    }
  }

  private final Class<V> type;
  private final Kind kind;
  private final boolean asString;

  /**
   * Whether it writes the Enhanced Client's digits, and like it reads a number from a string too.
   */
  private final boolean enhanced;

  private NumberCodec(Class<V> type, Kind kind, boolean asString, boolean enhanced) {
    this.type = type;
    this.kind = kind;
    this.asString = asString;
    this.enhanced = enhanced;
  }

  static <V> NumberCodec<V> of(Class<V> type, Kind kind) {
    return new NumberCodec<>(type, kind, false, false);
  }

  NumberCodec<V> enhanced() {
    return new NumberCodec<>(type, kind, asString, true);
  }

  /** The same digits in a string attribute. A {@link BigDecimal} then keeps its scale. */
  public Codec<V> asString() {
    return new NumberCodec<>(type, kind, true, enhanced);
  }

  @Override
  AttributeValue encode(V value, int depth) {
    String digits = format(value);
    return asString ? AttributeValues.string(digits) : AttributeValues.number(digits);
  }

  @Override
  V decode(AttributeValue stored) {
    String digits = asString || (enhanced && stored.n() == null) ? stored.s() : stored.n();
    if (digits == null) {
      throw mismatch(stored);
    }
    try {
      return type.cast(parse(digits));
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw mismatch(stored);
    }
  }

  /** DynamoDB ignores an expiry that is no number, so such a row has none. */
  @Override
  boolean meansAbsent(AttributeValue stored) {
    return kind == Kind.EPOCH_SECONDS ? stored.n() == null : super.meansAbsent(stored);
  }

  @Override
  AttributeValue literal(String text) {
    return encode(type.cast(kind == Kind.EPOCH_SECONDS ? Instant.parse(text) : parse(text)), 0);
  }

  @Override
  AttributeValue.@Nullable Type usualType() {
    return enhanced && !asString ? AttributeValue.Type.N : null;
  }

  @Override
  AttributeType scalarType() {
    return asString ? AttributeType.S : AttributeType.N;
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return asString || rounds() ? null : List.of(value);
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    if (asString) {
      conditions.add(Expr.isPresent(path));
    } else {
      Expr apart = surely(path, When.Operator.LT, value).or(surely(path, When.Operator.GT, value));
      conditions.add(new Expr.OfType(path, AttributeValue.Type.N).and(apart.negate()));
    }
  }

  /**
   * A stored number may have more digits than a read keeps, so only the next value is beyond doubt.
   */
  @Override
  Expr surely(Path path, When.Operator side, AttributeValue value) {
    boolean above = side == When.Operator.GT;
    String next =
        rounds() && (above || kind != Kind.EPOCH_SECONDS) ? neighbour(value.n(), above) : null;
    return next == null
        ? new Expr.Compare(path, side, value)
        : new Expr.Compare(
            path, above ? When.Operator.GE : When.Operator.LE, AttributeValues.number(next));
  }

  private boolean rounds() {
    return kind == Kind.FLOAT || kind == Kind.DOUBLE || kind == Kind.EPOCH_SECONDS;
  }

  /** Null if DynamoDB cannot store it, and so nothing between the two either. */
  private @Nullable String neighbour(String digits, boolean above) {
    if (kind == Kind.EPOCH_SECONDS) {
      return Long.toString(whole(digits) + 1);
    }
    double direction = above ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    try {
      return kind == Kind.FLOAT
          ? format(Math.nextAfter(Float.parseFloat(digits), direction))
          : format(Math.nextAfter(Double.parseDouble(digits), direction));
    } catch (IllegalArgumentException outOfRange) {
      return null;
    }
  }

  private CodecException mismatch(AttributeValue stored) {
    return CodecException.expected((asString ? "a string with " : "") + kind.expected, stored);
  }

  private String format(Object value) {
    return switch (kind) {
      case BYTE, SHORT, INT, LONG -> Long.toString(((Number) value).longValue());
      case BIG_INTEGER -> plain(new BigDecimal((BigInteger) value));
      case FLOAT, DOUBLE -> plain(enhanced ? printed((Number) value) : decimal((Number) value));
      case BIG_DECIMAL -> {
        String digits = plain((BigDecimal) value);
        yield asString ? ((BigDecimal) value).toPlainString() : digits;
      }
      case YEAR -> Integer.toString(((Year) value).getValue());
      case EPOCH_SECONDS -> Long.toString(((Instant) value).getEpochSecond());
    };
  }

  private Object parse(String digits) {
    return switch (kind) {
      case BYTE -> storable(digits).byteValueExact();
      case SHORT -> storable(digits).shortValueExact();
      case INT -> Math.toIntExact(whole(digits));
      case LONG -> whole(digits);
      case BIG_INTEGER -> storable(digits).toBigIntegerExact();
      case FLOAT -> finiteFloat(digits);
      case DOUBLE -> Double.parseDouble(storable(digits).toString());
      case BIG_DECIMAL -> new BigDecimal(digits);
      case YEAR -> Year.of(Math.toIntExact(whole(digits)));
      // Other programs write fractions, which DynamoDB's expiry accepts.
      case EPOCH_SECONDS ->
          Instant.ofEpochSecond(storable(digits).setScale(0, RoundingMode.FLOOR).longValueExact());
    };
  }

  private static String plain(BigDecimal number) {
    return Numbers.plain(number);
  }

  private static BigDecimal storable(String digits) {
    return Numbers.storable(new BigDecimal(digits));
  }

  private static long whole(String digits) {
    try {
      return Long.parseLong(digits);
    } catch (NumberFormatException otherSpelling) {
      return storable(digits).longValueExact();
    }
  }

  private static float finiteFloat(String digits) {
    float value = Float.parseFloat(storable(digits).toString());
    if (Float.isInfinite(value)) {
      throw new ArithmeticException("overflow");
    }
    return value;
  }

  /**
   * A short decimal that reads back as this float or double. {@code toString} alone will not do: it
   * changed in JDK 19 (JDK-4511638), and a key must not depend on the JDK that wrote it.
   */
  static BigDecimal decimal(Number value) {
    BigDecimal printed = printed(value);
    boolean single = value instanceof Float;
    int safeDigits = single ? FLOAT_DIGITS : DOUBLE_DIGITS;
    boolean subnormal = single && Math.abs(value.floatValue()) < Float.MIN_NORMAL;

    if (printed.precision() <= safeDigits && !subnormal) {
      return printed;
    }
    BigDecimal exact = new BigDecimal(value.doubleValue());
    for (int digits = safeDigits; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      String text = rounded.toString();
      if (single
          ? Float.parseFloat(text) == value.floatValue()
          : Double.parseDouble(text) == value.doubleValue()) {
        return rounded;
      }
    }
  }

  private static BigDecimal printed(Number value) {
    if (!Double.isFinite(value.doubleValue())) {
      throw new CodecException("DynamoDB cannot store " + value);
    }
    return new BigDecimal(value.toString());
  }
}
