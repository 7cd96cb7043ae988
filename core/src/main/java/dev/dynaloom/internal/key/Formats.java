package dev.dynaloom.internal.key;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The formats of hand-made keys: zero padding for numbers, and patterns for times. */
public final class Formats {
  private static final Map<String, DateTimeFormatter> FORMATTERS = new ConcurrentHashMap<>();

  /** A leap year, so that a pattern without one can hold any day. */
  private static final int ANY_YEAR = 2000;

  private static final LocalDateTime WHOLE_SECOND = LocalDateTime.of(2031, 11, 28, 13, 47, 53);

  private Formats() {}

  /**
   * Returns 0 if the format can hold the value, and else the sign of the side on which the value
   * lies. A pattern holds the years 1 to 9999: others would get a sign, or the number of another.
   */
  public static int side(ScalarType type, String format, String canonical) {
    if (type.isNumber()) {
      return canonical.startsWith("-") ? -1 : canonical.length() > format.length() ? 1 : 0;
    }
    return canonical.startsWith("/") || canonical.startsWith("0000")
        ? -1
        : canonical.startsWith("~") ? 1 : 0;
  }

  /** Whether these patterns together keep all of a time but its fraction of a second. */
  public static boolean keepSeconds(ScalarType type, List<String> patterns) {
    String sample = canonical(type, WHOLE_SECOND);
    return sample.equals(
        read(type, patterns, patterns.stream().map(p -> format(type, p, sample)).toList()));
  }

  /** A time that shows what a pattern leaves out, since none of its fields is at its start. */
  public static String sample(ScalarType type) {
    return canonical(type, WHOLE_SECOND.withNano(123_456_789));
  }

  /** Whether the pattern tells when a time is, as {@code HH:mm} of an instant does not. */
  public static boolean standsAlone(ScalarType type, String pattern) {
    String part = format(type, pattern, canonical(type, WHOLE_SECOND));
    return read(type, List.of(pattern), List.of(part)) != null;
  }

  static String format(ScalarType type, String format, String canonical) {
    if (side(type, format, canonical) != 0) {
      throw new KeyException(
          canonical
              + " does not fit the key format "
              + format
              + (type.isNumber() ? "" : ", which holds the years 1 to 9999"));
    }
    if (type.isNumber()) {
      return Numbers.pad(canonical, format.length());
    }
    try {
      return formatter(format).format(time(type, canonical));
    } catch (DateTimeException e) {
      throw new KeyException(canonical + " does not fit the key format " + format, e);
    }
  }

  /** Whether the text is in the form of the pattern. */
  static boolean fits(String pattern, String part) {
    try {
      return start(formatter(pattern).parse(part)).getYear() > 0;
    } catch (DateTimeException e) {
      return false;
    }
  }

  /**
   * Returns the first time that these patterns write as these texts; null if they lack the year, or
   * contradict one another.
   */
  static @Nullable String read(ScalarType type, List<String> patterns, List<String> parts) {
    DateTimeFormatter formatter = formatter(String.join("|", patterns));
    String text = String.join("|", parts);
    try {
      TemporalAccessor parsed = formatter.parse(text);
      if (type != ScalarType.TIME && !parsed.isSupported(ChronoField.YEAR)) {
        return null;
      }
      String time = canonical(type, start(parsed));
      return formatter.format(time(type, time)).equals(text) ? time : null;
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** What a pattern leaves out is taken as the start of the period. */
  private static LocalDateTime start(TemporalAccessor parsed) {
    return LocalDateTime.of(
        field(parsed, ChronoField.YEAR, ANY_YEAR),
        field(parsed, ChronoField.MONTH_OF_YEAR, 1),
        field(parsed, ChronoField.DAY_OF_MONTH, 1),
        field(parsed, ChronoField.HOUR_OF_DAY, 0),
        field(parsed, ChronoField.MINUTE_OF_HOUR, 0),
        field(parsed, ChronoField.SECOND_OF_MINUTE, 0),
        field(parsed, ChronoField.NANO_OF_SECOND, 0));
  }

  private static String canonical(ScalarType type, LocalDateTime time) {
    return switch (type) {
      case INSTANT -> Times.format(time.toInstant(ZoneOffset.UTC));
      case DATE -> Times.format(time.toLocalDate());
      case TIME -> Times.format(time.toLocalTime());
      case YEAR_MONTH -> Times.format(YearMonth.from(time));
      default -> Times.format(time);
    };
  }

  private static TemporalAccessor time(ScalarType type, String canonical) {
    return switch (type) {
      case INSTANT -> Times.parseInstant(canonical).atZone(ZoneOffset.UTC);
      case DATE -> Times.parseDate(canonical);
      case TIME -> Times.parseTime(canonical);
      case YEAR_MONTH -> Times.parseYearMonth(canonical);
      default -> Times.parseDateTime(canonical);
    };
  }

  private static int field(TemporalAccessor parsed, ChronoField field, int otherwise) {
    return parsed.isSupported(field) ? parsed.get(field) : otherwise;
  }

  private static DateTimeFormatter formatter(String pattern) {
    return FORMATTERS.computeIfAbsent(pattern, p -> DateTimeFormatter.ofPattern(p, Locale.ROOT));
  }
}
