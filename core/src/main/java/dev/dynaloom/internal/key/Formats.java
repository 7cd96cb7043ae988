package dev.dynaloom.internal.key;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The formats of hand-made keys: zero padding for numbers, and patterns for times. */
final class Formats {
  private static final Map<String, DateTimeFormatter> FORMATTERS = new ConcurrentHashMap<>();

  private Formats() {}

  static String format(ScalarType type, String format, String canonical) {
    if (type.isNumber()) {
      if (!canonical.chars().allMatch(Character::isDigit) || canonical.length() > format.length()) {
        throw new KeyException(canonical + " does not fit the key format " + format);
      }
      return Numbers.pad(canonical, format.length());
    }
    try {
      return formatter(format).format(time(type, canonical));
    } catch (DateTimeException e) {
      throw new KeyException(canonical + " does not fit the key format " + format, e);
    }
  }

  /** What a pattern leaves out is taken as the start of the period. */
  static String parse(ScalarType type, String format, String part) {
    if (type.isNumber()) {
      return type.canonical(part);
    }
    TemporalAccessor parsed = formatter(format).parse(part);
    LocalDateTime time =
        LocalDateTime.of(
            field(parsed, ChronoField.YEAR, 1970),
            field(parsed, ChronoField.MONTH_OF_YEAR, 1),
            field(parsed, ChronoField.DAY_OF_MONTH, 1),
            field(parsed, ChronoField.HOUR_OF_DAY, 0),
            field(parsed, ChronoField.MINUTE_OF_HOUR, 0),
            field(parsed, ChronoField.SECOND_OF_MINUTE, 0),
            field(parsed, ChronoField.NANO_OF_SECOND, 0));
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
