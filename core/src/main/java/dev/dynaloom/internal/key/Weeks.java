package dev.dynaloom.internal.key;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.stream.IntStream;

/**
 * ISO weeks, written as {@code 2024-W21}. An instant reaches beyond {@link LocalDate}, so they are
 * worked out in a nearby year with the same calendar.
 */
final class Weeks {
  private static final int CYCLE = 400;
  private static final int NEARBY = 2000;

  private Weeks() {}

  /** The week of a canonical date, or of anything finer. */
  static String of(String canonical) {
    long year = Times.year(canonical);
    int at = Times.yearLength(canonical);
    LocalDate date =
        LocalDate.of(
            nearby(year),
            Integer.parseInt(canonical, at + 1, at + 3, 10),
            Integer.parseInt(canonical, at + 4, at + 6, 10));
    long weekYear = year + date.get(IsoFields.WEEK_BASED_YEAR) - date.getYear();
    // The two first days of Instant belong to a year that cannot be written.
    int week = weekYear < Times.FIRST_YEAR ? 0 : date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
    return Times.formatYear(Math.max(weekYear, Times.FIRST_YEAR))
        + "-W"
        + Numbers.pad(Integer.toString(week), 2);
  }

  /** The canonical dates of a week, from its Monday on. */
  static List<String> days(String week) {
    long year = Times.year(week);
    long shift = year - nearby(year);
    LocalDate monday =
        LocalDate.of(nearby(year), 1, 4)
            .with(DayOfWeek.MONDAY)
            .plusWeeks(Integer.parseInt(week.substring(Times.yearLength(week) + 2)) - 1L);
    return IntStream.range(0, 7)
        .mapToObj(monday::plusDays)
        .filter(day -> day.getYear() + shift >= Times.FIRST_YEAR)
        .map(day -> Times.formatYear(day.getYear() + shift) + Times.format(day).substring(4))
        .toList();
  }

  private static int nearby(long year) {
    return NEARBY + Math.floorMod(year, CYCLE);
  }
}
