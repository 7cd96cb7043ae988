package dev.dynaloom.internal.key;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.UUID;

/**
 * The types that are stored as text: that of {@link Times} where it has an order, else the JDK's.
 */
public enum StoredText {
  CHAR("a string of one character"),
  UUID("a UUID"),
  INSTANT("an instant such as 2024-05-20T07:05:29Z"),
  LOCAL_DATE("a date such as 2024-05-20"),
  LOCAL_TIME("a time such as 07:05:29"),
  LOCAL_DATE_TIME("a date and time such as 2024-05-20T07:05:29"),
  OFFSET_DATE_TIME("a date and time such as 2024-05-20T07:05:29+02:00"),
  OFFSET_TIME("a time such as 07:05:29+02:00"),
  ZONED_DATE_TIME("a date and time such as 2024-05-20T07:05:29+02:00[Europe/Paris]"),
  DURATION("a duration such as PT1H30M"),
  PERIOD("a period such as P1Y2M"),
  YEAR_MONTH("a month such as 2024-05"),
  MONTH_DAY("a day of the year such as --05-20"),
  ZONE_ID("a time zone such as Europe/Paris"),
  ZONE_OFFSET("an offset such as +02:00");

  public static final int UUID_LENGTH = 36;

  private final String expected;

  StoredText(String expected) {
    this.expected = expected;
  }

  /** Describes the text, for a message. */
  public String expected() {
    return expected;
  }

  /** Whether it is one of the times that {@link Times} has a form for. */
  public boolean isOrderedTime() {
    return this == INSTANT
        || this == LOCAL_DATE
        || this == LOCAL_TIME
        || this == LOCAL_DATE_TIME
        || this == YEAR_MONTH;
  }

  public String format(Object value) {
    return switch (this) {
      case INSTANT -> Times.format((Instant) value);
      case LOCAL_DATE -> Times.format((LocalDate) value);
      case LOCAL_TIME -> Times.format((LocalTime) value);
      case LOCAL_DATE_TIME -> Times.format((LocalDateTime) value);
      case YEAR_MONTH -> Times.format((YearMonth) value);
      default -> value.toString();
    };
  }

  public Object parse(String text) {
    return switch (this) {
      case CHAR -> ofLength(1, text).charAt(0);
      // fromString would also take 1-1-1-1-1, which is not the text that we would write back.
      case UUID -> java.util.UUID.fromString(ofLength(UUID_LENGTH, text));
      case INSTANT -> Times.parseInstant(text);
      case LOCAL_DATE -> Times.parseDate(text);
      case LOCAL_TIME -> Times.parseTime(text);
      case LOCAL_DATE_TIME -> Times.parseDateTime(text);
      case OFFSET_DATE_TIME -> OffsetDateTime.parse(text);
      case OFFSET_TIME -> OffsetTime.parse(text);
      case ZONED_DATE_TIME -> ZonedDateTime.parse(text);
      case DURATION -> Duration.parse(text);
      case PERIOD -> Period.parse(text);
      case YEAR_MONTH -> Times.parseYearMonth(text);
      case MONTH_DAY -> MonthDay.parse(text);
      case ZONE_ID -> ZoneId.of(text);
      case ZONE_OFFSET -> ZoneOffset.of(text);
    };
  }

  private static String ofLength(int length, String text) {
    if (text.length() != length) {
      throw new IllegalArgumentException("wrong length");
    }
    return text;
  }
}
