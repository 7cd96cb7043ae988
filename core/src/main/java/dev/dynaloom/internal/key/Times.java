package dev.dynaloom.internal.key;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.YearMonth;

/**
 * The stored text of dates and times: ISO 8601 with all nine fraction digits, so that text order is
 * time order in keys and in conditions alike. ISO's signed years would break that order, so a year
 * above 9999 is {@code ~} and ten digits, and a year below 0 is {@code /} and ten digits that count
 * from year -1,000,000,000. The parsers also accept any ISO 8601 form that the JDK does.
 */
public final class Times {
  private static final String INSTANT_SHAPE = "0000-00-00T00:00:00.000000000Z";
  private static final long YEAR_OFFSET = 1_000_000_000;
  private static final int WIDE_YEAR_DIGITS = 10;
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int DAYS_PER_400_YEARS = 146_097;

  private Times() {}

  public static String format(Instant instant) {
    long day = Math.floorDiv(instant.getEpochSecond(), SECONDS_PER_DAY);
    // Instant reaches a year beyond LocalDate; the calendar repeats every 400 years.
    long cycles = day / DAYS_PER_400_YEARS;
    LocalDate date = LocalDate.ofEpochDay(day % DAYS_PER_400_YEARS);
    StringBuilder text = new StringBuilder(INSTANT_SHAPE.length());
    appendDate(text, date.getYear() + cycles * 400, date).append('T');
    int second = Math.floorMod(instant.getEpochSecond(), SECONDS_PER_DAY);
    return appendTime(text, second, instant.getNano()).append('Z').toString();
  }

  public static String format(LocalDate date) {
    return appendDate(new StringBuilder(), date.getYear(), date).toString();
  }

  public static String format(LocalTime time) {
    return appendTime(new StringBuilder(), time.toSecondOfDay(), time.getNano()).toString();
  }

  public static String format(LocalDateTime dateTime) {
    return format(dateTime.toLocalDate()) + 'T' + format(dateTime.toLocalTime());
  }

  public static String format(YearMonth month) {
    return appendMonth(new StringBuilder(), month.getYear(), month.getMonthValue()).toString();
  }

  /** Reads our own form directly, since {@link Instant#parse} would dominate the cost of a read. */
  public static Instant parseInstant(String text) {
    if (!isCanonicalInstant(text)) {
      return Instant.parse(iso(text));
    }
    long day =
        LocalDate.of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10)).toEpochDay();
    int second = digits(text, 11, 13) * 3600 + digits(text, 14, 16) * 60 + digits(text, 17, 19);
    return Instant.ofEpochSecond(day * SECONDS_PER_DAY + second, digits(text, 20, 29));
  }

  public static LocalDate parseDate(String text) {
    return LocalDate.parse(iso(text));
  }

  public static LocalTime parseTime(String text) {
    return LocalTime.parse(text);
  }

  public static LocalDateTime parseDateTime(String text) {
    return LocalDateTime.parse(iso(text));
  }

  public static YearMonth parseYearMonth(String text) {
    return YearMonth.from(parseDate(text + "-01"));
  }

  static boolean isCanonicalInstant(String text) {
    if (text.length() != INSTANT_SHAPE.length()) {
      return false;
    }
    for (int i = 0; i < INSTANT_SHAPE.length(); i++) {
      char expected = INSTANT_SHAPE.charAt(i);
      char c = text.charAt(i);
      if (expected == '0' ? c < '0' || c > '9' : c != expected) {
        return false;
      }
    }
    int month = digits(text, 5, 7);
    int day = digits(text, 8, 10);
    return month >= 1
        && month <= 12
        && day >= 1
        && day <= Month.of(month).length(Year.isLeap(digits(text, 0, 4)))
        && digits(text, 11, 13) < 24
        && digits(text, 14, 16) < 60
        && digits(text, 17, 19) < 60;
  }

  /** The number of characters that the year takes at the start of a canonical text. */
  static int yearLength(String canonical) {
    return hasWideYear(canonical) ? 1 + WIDE_YEAR_DIGITS : 4;
  }

  private static boolean hasWideYear(String text) {
    return text.length() > WIDE_YEAR_DIGITS && (text.charAt(0) == '~' || text.charAt(0) == '/');
  }

  private static String iso(String text) {
    if (!hasWideYear(text)) {
      return text;
    }
    String year = text.substring(1, 1 + WIDE_YEAR_DIGITS);
    if (!year.chars().allMatch(c -> c >= '0' && c <= '9')) {
      return text;
    }
    long value = Long.parseLong(year);
    String signed =
        text.charAt(0) == '~'
            ? "+" + value
            : "-" + Numbers.pad(Long.toString(YEAR_OFFSET - value), 4);
    return signed + text.substring(1 + WIDE_YEAR_DIGITS);
  }

  private static StringBuilder appendMonth(StringBuilder text, long year, int month) {
    if (year < 0) {
      text.append('/').append(Numbers.pad(Long.toString(year + YEAR_OFFSET), WIDE_YEAR_DIGITS));
    } else if (year > 9999) {
      text.append('~').append(Numbers.pad(Long.toString(year), WIDE_YEAR_DIGITS));
    } else {
      appendPair(appendPair(text, (int) year / 100), (int) year % 100);
    }
    return appendPair(text.append('-'), month);
  }

  private static StringBuilder appendDate(StringBuilder text, long year, LocalDate date) {
    return appendPair(
        appendMonth(text, year, date.getMonthValue()).append('-'), date.getDayOfMonth());
  }

  private static StringBuilder appendTime(StringBuilder text, int secondOfDay, int nano) {
    appendPair(text, secondOfDay / 3600).append(':');
    appendPair(text, secondOfDay / 60 % 60).append(':');
    int point = appendPair(text, secondOfDay % 60).length();
    // The added billion supplies the leading zeros; its 1 makes way for the point.
    text.append(1_000_000_000 + nano).setCharAt(point, '.');
    return text;
  }

  private static StringBuilder appendPair(StringBuilder text, int value) {
    return text.append((char) ('0' + value / 10)).append((char) ('0' + value % 10));
  }

  private static int digits(String text, int from, int to) {
    int value = 0;
    for (int i = from; i < to; i++) {
      value = value * 10 + text.charAt(i) - '0';
    }
    return value;
  }
}
