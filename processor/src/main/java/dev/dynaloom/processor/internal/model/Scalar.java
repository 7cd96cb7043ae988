package dev.dynaloom.processor.internal.model;

import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.util.Locale;

/** The types that are stored as one string, number, boolean or binary value. */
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
  ZONE_OFFSET(ZoneOffset.class);

  private final Class<?> boxed;

  Scalar(Class<?> boxed) {
    this.boxed = boxed;
  }

  public boolean isWholeNumber() {
    return this == BYTE || this == SHORT || this == INT || this == LONG || this == BIG_INTEGER;
  }

  public boolean isNumber() {
    return isWholeNumber() || this == FLOAT || this == DOUBLE || this == BIG_DECIMAL;
  }

  /** The Java type: the primitive if that is asked for, else the class. */
  public JavaType javaType(boolean primitive) {
    if (this == BYTES) {
      return new JavaType.Array(new JavaType.Primitive("byte"));
    }
    return primitive
        ? new JavaType.Primitive(name().toLowerCase(Locale.ROOT))
        : JavaType.of(ClassRef.of(boxed));
  }
}
