package dev.dynaloom.internal.key;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a key keeps of a value. Buckets run from the widest down, and are in UTC for an instant. */
public enum Transform {
  NONE(0),
  /** Text without its case, as a unique value has it. */
  FOLD(0),
  /** As {@link #FOLD}, but each letter on its own, so that a text's beginning folds as it does. */
  IGNORE_CASE(0),
  YEAR(0),
  QUARTER("-01".length()),
  MONTH("-01".length()),
  WEEK("-01-01".length()),
  DAY("-01-01".length()),
  HOUR("-01-01T00".length()),
  MINUTE("-01-01T00:00".length());

  private static final String START_OF_YEAR = "-01-01T00:00:00.000000000Z";

  /** How much of a time's text decides its bucket. */
  private final int lengthAfterYear;

  Transform(int lengthAfterYear) {
    this.lengthAfterYear = lengthAfterYear;
  }

  public boolean isBucket() {
    return compareTo(YEAR) >= 0;
  }

  /** Whether values of the type have what this transform keeps. */
  public boolean appliesTo(ScalarType type) {
    if (!isBucket()) {
      return this == NONE || type == ScalarType.TEXT;
    }
    return switch (type) {
      case INSTANT, DATE_TIME -> true;
      case DATE -> compareTo(DAY) <= 0;
      case YEAR_MONTH -> compareTo(MONTH) <= 0;
      default -> false;
    };
  }

  /**
   * Applies this to canonical text. For a bucket, that may be of any time type that is fine enough:
   * a date will do for the day of an instant.
   */
  public String apply(String canonical) {
    return switch (this) {
      case NONE -> canonical;
      // Through upper case, so that letters with two lower-case forms meet.
      case FOLD ->
          canonical.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
      case IGNORE_CASE -> FOLD.apply(canonical).replace('ς', 'σ');
      case WEEK -> Weeks.of(canonical);
      case QUARTER -> {
        int year = Times.yearLength(canonical);
        int month = Integer.parseInt(canonical, year + 1, year + lengthAfterYear, 10);
        yield canonical.substring(0, year) + "-Q" + (month + 2) / 3;
      }
      default -> canonical.substring(0, Times.yearLength(canonical) + lengthAfterYear);
    };
  }

  /** What the canonical texts of the times in a bucket begin with, in order. */
  public List<String> beginnings(String bucket) {
    return switch (this) {
      case WEEK -> Weeks.days(bucket);
      case QUARTER -> {
        int year = Times.yearLength(bucket);
        int last = 3 * Integer.parseInt(bucket.substring(year + 2));
        yield IntStream.rangeClosed(last - 2, last)
            .mapToObj(month -> bucket.substring(0, year + 1) + Numbers.pad("" + month, 2))
            .toList();
      }
      default -> List.of(bucket);
    };
  }

  /** The text of a bucket's first moment, as a value of the type. */
  String start(String bucket, ScalarType type) {
    int end =
        switch (type) {
          case YEAR_MONTH -> MONTH.lengthAfterYear;
          case DATE -> DAY.lengthAfterYear;
          case DATE_TIME -> START_OF_YEAR.length() - 1;
          default -> START_OF_YEAR.length();
        };
    return beginnings(bucket).get(0) + START_OF_YEAR.substring(lengthAfterYear, end);
  }

  /** What a query calls this much of the attribute, such as {@code day(at)}. */
  public String nameOf(String attribute) {
    return this == NONE || this == FOLD ? attribute : label() + "(" + attribute + ")";
  }

  public String label() {
    return this == IGNORE_CASE ? "ignoreCase" : name().toLowerCase(Locale.ROOT);
  }
}
