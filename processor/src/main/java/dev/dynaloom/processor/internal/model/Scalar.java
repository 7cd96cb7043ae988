package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.StoredText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The types that have no parts. Most are stored as one string, number, boolean or binary value. */
public enum Scalar {
  STRING(String.class),
  CHAR(Character.class),
  BOOLEAN(Boolean.class),
  BYTE(Byte.class),
  SHORT(Short.class),
  INT(Integer.class),
  LONG(Long.class),
  BIG_INTEGER(BigInteger.class),
  FLOAT(Float.class),
  DOUBLE(Double.class),
  BIG_DECIMAL(BigDecimal.class),
  UUID(java.util.UUID.class),
  BYTES(byte[].class),
  INSTANT(Instant.class),
  LOCAL_DATE(LocalDate.class),
  LOCAL_TIME(LocalTime.class),
  LOCAL_DATE_TIME(LocalDateTime.class),
  OFFSET_DATE_TIME(OffsetDateTime.class),
  OFFSET_TIME(OffsetTime.class),
  ZONED_DATE_TIME(ZonedDateTime.class),
  DURATION(Duration.class),
  PERIOD(Period.class),
  YEAR(Year.class),
  YEAR_MONTH(YearMonth.class),
  MONTH_DAY(MonthDay.class),
  ZONE_ID(ZoneId.class),
  ZONE_OFFSET(ZoneOffset.class),
  /** The SDK's {@code AttributeValue}, which may hold anything. */
  RAW(
      new ClassRef(
          "software.amazon.awssdk.services.dynamodb.model", List.of("AttributeValue"), true)),
  /** An {@code Object} in a map or a list, which is stored by its class. */
  JSON(Object.class);

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final ClassRef boxed;

  Scalar(Class<?> boxed) {
    this(ClassRef.of(boxed));
  }

  Scalar(ClassRef boxed) {
    this.boxed = boxed;
  }

  /** Whether only each value tells how it is stored. */
  public boolean isOpen() {
    return this == RAW || this == JSON;
  }

  public boolean canBeLong() {
    return this == STRING || this == BYTES || isOpen();
  }

  public boolean isWholeNumber() {
    return this == BYTE || this == SHORT || this == INT || this == LONG || this == BIG_INTEGER;
  }

  public boolean isNumber() {
    return isWholeNumber() || this == FLOAT || this == DOUBLE || this == BIG_DECIMAL;
  }

  /** How a key holds this type. Empty for those whose text does not follow their order. */
  public Optional<ScalarType> keyType() {
    return Optional.ofNullable(
        switch (this) {
          case STRING, CHAR, ZONE_ID, ZONE_OFFSET, MONTH_DAY -> ScalarType.TEXT;
          case BOOLEAN -> ScalarType.BOOLEAN;
          case BYTE, SHORT, INT, YEAR -> ScalarType.INT;
          case LONG -> ScalarType.LONG;
          case BIG_INTEGER, FLOAT, DOUBLE, BIG_DECIMAL -> ScalarType.DECIMAL;
          case UUID -> ScalarType.UUID;
          case BYTES -> ScalarType.BINARY;
          case INSTANT -> ScalarType.INSTANT;
          case LOCAL_DATE -> ScalarType.DATE;
          case LOCAL_TIME -> ScalarType.TIME;
          case LOCAL_DATE_TIME -> ScalarType.DATE_TIME;
          case YEAR_MONTH -> ScalarType.YEAR_MONTH;
          case OFFSET_DATE_TIME, OFFSET_TIME, ZONED_DATE_TIME, DURATION, PERIOD, RAW, JSON -> null;
        });
  }

  /** Whether {@code text} is a value of this type, as Java's own parsers read it. */
  public boolean accepts(String text) {
    try {
      return parse(text) != null;
    } catch (IllegalArgumentException | DateTimeException notAValue) {
      return false;
    }
  }

  private @Nullable Object parse(String text) {
    return switch (this) {
      case STRING -> text;

      case BOOLEAN -> text.equals("true") || text.equals("false") ? text : null;
      case BYTE -> Byte.valueOf(text);
      case SHORT -> Short.valueOf(text);
      case INT -> Integer.valueOf(text);
      case LONG -> Long.valueOf(text);
      case BIG_INTEGER -> new BigInteger(text);
      case FLOAT -> Float.isFinite(new BigDecimal(text).floatValue()) ? text : null;
      case DOUBLE -> Double.isFinite(new BigDecimal(text).doubleValue()) ? text : null;
      case BIG_DECIMAL -> new BigDecimal(text);
      case UUID -> java.util.UUID.fromString(text);
      case BYTES, RAW, JSON -> null;
      case INSTANT -> Instant.parse(text);
      case LOCAL_DATE -> LocalDate.parse(text);
      case LOCAL_TIME -> LocalTime.parse(text);
      case LOCAL_DATE_TIME -> LocalDateTime.parse(text);

      case YEAR -> Year.parse(text);
      case YEAR_MONTH -> YearMonth.parse(text);
      default -> StoredText.valueOf(name()).parse(text);
    };
  }

  /** The Java type: the primitive if that is asked for, else the class. */
  public JavaType javaType(boolean primitive) {
    if (this == BYTES) {
      return new JavaType.Array(new JavaType.Primitive("byte"));
    }
    return primitive ? new JavaType.Primitive(name().toLowerCase(Locale.ROOT)) : JavaType.of(boxed);
  }
}
