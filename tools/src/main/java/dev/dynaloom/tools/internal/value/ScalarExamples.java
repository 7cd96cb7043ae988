package dev.dynaloom.tools.internal.value;

import dev.dynaloom.processor.internal.model.Scalar;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Plausible text for a scalar, given what its field is called. Each ordinal gives another. */
public final class ScalarExamples {
  private static final LocalDateTime START = LocalDateTime.of(2026, 3, 1, 9, 0);
  private static final Map<String, List<String>> BY_NAME =
      Map.of(
          "email", List.of("ada@example.com", "ben@example.com", "cho@example.com"),
          "country", List.of("Canada", "Japan", "Kenya"),
          "city", List.of("Toronto", "Osaka", "Nairobi"),
          "currency", List.of("USD", "EUR", "JPY"));

  private ScalarExamples() {}

  public static String of(Scalar scalar, String name, int ordinal) {
    int n = ordinal + 1;
    LocalDateTime time = START.plusMinutes(15L * ordinal);
    return switch (scalar) {
      case STRING, RAW, JSON -> text(name, ordinal);
      case CHAR -> Character.toString('A' + ordinal);
      case BOOLEAN -> Boolean.toString(ordinal % 2 == 0);
      case BYTE, SHORT, INT, LONG, BIG_INTEGER -> Integer.toString(n);
      case FLOAT, DOUBLE, BIG_DECIMAL -> (10 * n) + ".5";
      case UUID -> UUID.nameUUIDFromBytes((name + n).getBytes(StandardCharsets.UTF_8)).toString();
      case BYTES -> HexFormat.of().toHexDigits(n);
      case INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME -> time.toInstant(ZoneOffset.UTC).toString();
      case LOCAL_DATE -> START.toLocalDate().plusDays(ordinal).toString();
      case LOCAL_TIME -> time.toLocalTime().toString();
      case LOCAL_DATE_TIME -> time.toString();
      case OFFSET_TIME -> time.toLocalTime() + "Z";
      case DURATION -> Duration.ofMinutes(n).toString();
      case PERIOD -> Period.ofMonths(n).toString();
      case YEAR -> Integer.toString(START.getYear() + ordinal);
      case YEAR_MONTH -> YearMonth.from(START).plusMonths(ordinal).toString();
      case MONTH_DAY -> MonthDay.from(START.plusDays(ordinal)).toString();
      case ZONE_ID, ZONE_OFFSET -> ZoneOffset.ofHours(n % 18).getId();
    };
  }

  /** Letters and digits only where possible, so that a key needs no escapes. */
  private static String text(String name, int ordinal) {
    String lower = name.toLowerCase(Locale.ROOT);
    for (Map.Entry<String, List<String>> known : BY_NAME.entrySet()) {
      if (lower.endsWith(known.getKey()) && ordinal < known.getValue().size()) {
        return known.getValue().get(ordinal);
      }
    }
    return name.replaceAll("(?<=.)Id$|[^\\p{L}\\p{N}]", "") + (ordinal + 1);
  }
}
