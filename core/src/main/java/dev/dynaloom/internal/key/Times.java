package dev.dynaloom.internal.key;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/**
 * The stored text of dates and times: ISO 8601 with all nine fraction digits, so that text order is
 * time order in keys and in conditions alike. ISO's signed years would break that order, so a year
 * above 9999 is {@code ~} and ten digits, and a year below 0 is {@code /} and ten digits that count
 * from year -1,000,000,000. The parsers also accept any ISO 8601 form that the JDK does.
 */
public final class Times {
  private static final String INSTANT_SHAPE = "0000-00-00T00:00:00.000000000Z";
  private static final long YEAR_OFFSET = 1_000_000_000;
  static final long FIRST_YEAR = -YEAR_OFFSET;
  private static final int WIDE_YEAR_DIGITS = 10;
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int DAYS_PER_400_YEARS = 146_097;

  private static final long FIRST_PLAIN_DAY = LocalDate.of(0, 1, 1).toEpochDay();
  private static final long FIRST_MARCH = LocalDate.of(0, 3, 1).toEpochDay();
  private static final long LAST_PLAIN_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final byte[] INSTANT_BYTES = INSTANT_SHAPE.getBytes(StandardCharsets.ISO_8859_1);

  private Times() {}

  public static String format(Instant instant) {
    long seconds = instant.getEpochSecond();
    int nano = instant.getNano();
    long day = Math.floorDiv(seconds, SECONDS_PER_DAY);
    int second = Math.floorMod(seconds, SECONDS_PER_DAY);
    if (day >= FIRST_PLAIN_DAY && day <= LAST_PLAIN_DAY) {
      return formatPlain(LocalDate.ofEpochDay(day), second, nano);
    }
    // Instant reaches a year beyond LocalDate; the calendar repeats every 400 years.
    long cycles = day / DAYS_PER_400_YEARS;
    LocalDate date = LocalDate.ofEpochDay(day % DAYS_PER_400_YEARS);
    StringBuilder text =
        appendDate(new StringBuilder(), date.getYear() + cycles * 400, date).append('T');
    return appendTime(text, second, nano).append('Z').toString();
  }

  public static String format(LocalDate date) {
    return appendDate(new StringBuilder(), date.getYear(), date).toString();
  }

  public static String format(LocalTime time) {
    int nano = time.get(ChronoField.NANO_OF_SECOND);
    return appendTime(new StringBuilder(), time.toSecondOfDay(), nano).toString();
  }

  public static String format(LocalDateTime dateTime) {
    return format(dateTime.toLocalDate()) + 'T' + format(dateTime.toLocalTime());
  }

  public static String format(YearMonth month) {
    return appendMonth(new StringBuilder(), month.getYear(), month.getMonthValue()).toString();
  }

  /** Reads our own form directly, since {@link Instant#parse} would dominate the cost of a read. */
  public static Instant parseInstant(String text) {
    Instant plain = parsePlain(text);
    return plain != null ? plain : Instant.parse(iso(text));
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

  /** The text of a time without its fraction of a second, which a hand-made key may drop. */
  public static String withoutFraction(String text) {
    return text.replaceFirst("\\.[0-9]+", "");
  }

  /** Returns null for anything but a valid instant in our own form, with a year of four digits. */
  static @Nullable Instant parsePlain(String text) {
    return parsePlain(text, 0, text.length());
  }

  /** The same for a part of a text. */
  public static @Nullable Instant parsePlain(CharSequence text, int at, int length) {
    if (length != INSTANT_SHAPE.length()
        || text.charAt(at + 4) != '-'
        || text.charAt(at + 7) != '-'
        || text.charAt(at + 10) != 'T'
        || text.charAt(at + 13) != ':'
        || text.charAt(at + 16) != ':'
        || text.charAt(at + 19) != '.'
        || text.charAt(at + 29) != 'Z') {
      return null;
    }
    int century = pair(text, at);
    int years = pair(text, at + 2);
    int month = pair(text, at + 5);
    int day = pair(text, at + 8);
    int hour = pair(text, at + 11);
    int minute = pair(text, at + 14);
    int second = pair(text, at + 17);
    int nano = nanoOf(text, at + 20);
    int year = century * 100 + years;
    if ((century | years | hour | minute | second | nano) < 0
        || hour > 23
        || minute > 59
        || second > 59
        || month < 1
        || month > 12
        || day < 1
        || (day > 28 && day > YearMonth.of(year, month).lengthOfMonth())) {
      return null;
    }
    long days = epochDay(year, month, day);
    return Instant.ofEpochSecond(
        days * SECONDS_PER_DAY + hour * 3600L + minute * 60L + second, nano);
  }

  /** The number of characters that the year takes at the start of a canonical text. */
  static int yearLength(String canonical) {
    return hasWideYear(canonical) ? 1 + WIDE_YEAR_DIGITS : 4;
  }

  static long year(String canonical) {
    boolean wide = hasWideYear(canonical);
    long digits = Long.parseLong(canonical, wide ? 1 : 0, yearLength(canonical), 10);
    return wide && canonical.charAt(0) == '/' ? digits - YEAR_OFFSET : digits;
  }

  static String formatYear(long year) {
    return appendYear(new StringBuilder(), year).toString();
  }

  /** Fills in the shape, in a third of the time that appending takes. */
  private static String formatPlain(LocalDate date, int second, int nano) {
    byte[] text = INSTANT_BYTES.clone();
    setPair(text, 0, date.getYear() / 100);
    setPair(text, 2, date.getYear() % 100);
    setPair(text, 5, date.getMonthValue());
    setPair(text, 8, date.getDayOfMonth());
    setPair(text, 11, second / 3600);
    setPair(text, 14, second / 60 % 60);
    setPair(text, 17, second % 60);
    text[20] = (byte) ('0' + nano / 100_000_000);
    setPair(text, 21, nano / 1_000_000 % 100);
    setPair(text, 23, nano / 10_000 % 100);
    setPair(text, 25, nano / 100 % 100);
    setPair(text, 27, nano % 100);
    return new String(text, StandardCharsets.ISO_8859_1);
  }

  private static void setPair(byte[] text, int at, int value) {
    text[at] = (byte) ('0' + value / 10);
    text[at + 1] = (byte) ('0' + value % 10);
  }

  /** As {@link LocalDate#toEpochDay}, without making a date for each instant that is read. */
  private static long epochDay(int year, int month, int day) {
    // Counted from a March 400 years earlier, leap days end their years and no year is negative.
    int years = year + 400 - (month <= 2 ? 1 : 0);
    int dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return FIRST_MARCH
        - DAYS_PER_400_YEARS
        + 365L * years
        + years / 4
        - years / 100
        + years / 400
        + dayOfYear;
  }

  /** Two digits, or a negative number if either is none. */
  private static int pair(CharSequence text, int at) {
    int high = text.charAt(at) - '0';
    int low = text.charAt(at + 1) - '0';
    return (high | low | (9 - high) | (9 - low)) < 0 ? -1 : 10 * high + low;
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
    return appendPair(appendYear(text, year).append('-'), month);
  }

  private static StringBuilder appendYear(StringBuilder text, long year) {
    if (year < 0) {
      text.append('/').append(Numbers.pad(Long.toString(year + YEAR_OFFSET), WIDE_YEAR_DIGITS));
    } else if (year > 9999) {
      text.append('~').append(Numbers.pad(Long.toString(year), WIDE_YEAR_DIGITS));
    } else {
      appendPair(appendPair(text, (int) year / 100), (int) year % 100);
    }
    return text;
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

  private static int nanoOf(CharSequence text, int at) {
    int nano = 0;
    for (int i = at; i < at + 9; i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      nano = nano * 10 + digit;
    }
    return nano;
  }

  /** Whether the year has ISO's sign, with which a text no longer sorts as its time does. */
  public static boolean hasSignedYear(String text) {
    return text.startsWith("+") || text.startsWith("-");
  }

  /** The text of a time with its year as this class writes it, if ISO has given it a sign. */
  public static String withSortedYear(String text) {
    int end = hasSignedYear(text) ? text.indexOf('-', 1) : -1;
    return end < 0 ? text : formatYear(Long.parseLong(text, 0, end, 10)) + text.substring(end);
  }
}
