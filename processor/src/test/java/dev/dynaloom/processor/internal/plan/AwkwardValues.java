package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.plan.Sketch.Term;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values that sit where keys tend to go wrong, and their order as a user would expect it. */
final class AwkwardValues {
  private static final Map<Class<?>, List<?>> VALUES =
      Map.of(
          String.class,
          List.of(
              "",
              "York",
              "Yorkshire",
              "york",
              "New",
              "New York",
              "a#b",
              "a-b",
              "a",
              "#",
              "-",
              "$23",
              ".2D",
              "\0",
              "é",
              "\uFFFD",
              "😀",
              "ΚΟΣ",
              "ΚΟΣΜΟΣ",
              "Straße",
              "İ😀😀",
              "Task#1"),
          long.class,
          List.of(Long.MIN_VALUE, -10L, -5L, -1L, 0L, 1L, 2L, 10L, 100L, Long.MAX_VALUE),
          int.class,
          List.of(Integer.MIN_VALUE, -10, -5, 0, 1, 9, 10, Integer.MAX_VALUE),
          BigDecimal.class,
          Stream.of(
                  "-1000.5", "-1.55", "-1.5", "-0.001", "0", "0.001", "0.1", "1", "1.5", "1.55",
                  "9", "11")
              .map(BigDecimal::new)
              .toList(),
          UUID.class,
          List.of(
              new UUID(0, 0),
              new UUID(0, 1),
              new UUID(-1, -1),
              new UUID(Long.MIN_VALUE, 5),
              new UUID(Long.MAX_VALUE, 5)),
          Instant.class,
          Stream.of(
                  "-0001-06-01T00:00:00Z",
                  "1969-12-31T23:59:59.999999999Z",
                  "1970-01-01T00:00:00Z",
                  "2024-02-29T07:05:28.991Z",
                  "2024-02-29T07:05:29Z",
                  "2024-02-29T07:05:29.017Z",
                  "2024-02-29T08:00:00Z",
                  "2024-03-01T00:00:00Z",
                  "2024-03-03T23:59:59.999999999Z",
                  "2024-03-04T00:00:00Z",
                  "2024-04-01T00:00:00Z",
                  "+10000-01-01T00:00:00Z")
              .map(Instant::parse)
              .toList(),
          LocalDate.class,
          Stream.of(
                  "-0044-03-15",
                  "0999-12-31",
                  "2024-01-02",
                  "2024-01-10",
                  "2024-09-30",
                  "2024-10-01",
                  "2024-12-31",
                  "2025-01-01",
                  "+12024-01-01")
              .map(LocalDate::parse)
              .toList(),
          LocalTime.class,
          Stream.of("00:00", "07:05:28.991", "07:05:29", "07:05:29.017", "23:59:59.999999999")
              .map(LocalTime::parse)
              .toList(),
          boolean.class,
          List.of(false, true));

  private final Random random;
  private final Map<Class<?>, List<?>> common = new HashMap<>();

  AwkwardValues(Random random) {
    this.random = random;
  }

  /** One of four values, so that items often agree. */
  Object common(Class<?> type) {
    List<?> few = common.computeIfAbsent(type, this::few);
    return few.get(random.nextInt(few.size()));
  }

  /** Two of the texts are near a third, in case or in their beginning. */
  private List<?> few(Class<?> type) {
    if (type != String.class) {
      return Stream.generate(() -> any(type)).limit(4).toList();
    }
    String text = (String) any(type);
    return List.of(text, any(type), text.toUpperCase(Locale.ROOT), text + any(type));
  }

  Object any(Class<?> type) {
    List<?> all = type.isEnum() ? List.of(type.getEnumConstants()) : VALUES.get(type);
    return all.get(random.nextInt(all.size()));
  }

  /** A value as a caller may give it for a term: not folded, and any day of a week or quarter. */
  static Object argument(Object value, Term term) {
    return value instanceof Instant time && term.isBucket() && !term.view().equals("hour")
        ? LocalDate.ofInstant(time, ZoneOffset.UTC)
        : value;
  }

  /** One value for all the arguments that mean the same. */
  static Object meaning(Object argument, Term term) {
    if (argument == null || term.view() == null) {
      return argument;
    }
    return switch (term.view()) {
      case "hour" -> ((Instant) argument).truncatedTo(ChronoUnit.HOURS);
      case "week" -> ((LocalDate) argument).with(DayOfWeek.MONDAY);
      case "quarter" -> ((LocalDate) argument).with(IsoFields.DAY_OF_QUARTER, 1);
      case "ignoreCase" ->
          ((String) argument)
              .toUpperCase(Locale.ROOT)
              .codePoints()
              .mapToObj(letter -> Character.toString(letter).toLowerCase(Locale.ROOT))
              .collect(Collectors.joining());
      default -> argument;
    };
  }

  /** The order of meanings that a range speaks of. */
  @SuppressWarnings("EnumOrdinal") // The order of declaration is what is tested.
  static Comparator<Object> byValue(Term term) {
    return term.ordinal()
        ? Comparator.comparing(value -> ((Enum<?>) value).ordinal())
        : AwkwardValues::compare;
  }

  /** The order of meanings that results come in. */
  static Comparator<Object> byKey(Term term) {
    Comparator<Object> order =
        term.prefix() == 0
            ? byValue(term)
            : Comparator.comparing(
                text -> ((String) text).codePoints().limit(term.prefix()).toArray(),
                Arrays::compare);
    return term.desc() ? order.reversed() : order;
  }

  /** Text sorts by code point; enums and UUIDs as their text. */
  @SuppressWarnings("unchecked")
  static int compare(Object left, Object right) {
    if (left instanceof String || left instanceof Enum || left instanceof UUID) {
      return Arrays.compare(
          left.toString().codePoints().toArray(), right.toString().codePoints().toArray());
    }
    return ((Comparable<Object>) left).compareTo(right);
  }
}
