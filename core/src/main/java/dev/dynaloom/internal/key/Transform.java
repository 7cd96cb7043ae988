package dev.dynaloom.internal.key;

import java.util.Locale;

/** What a key keeps of a value. Buckets of an instant are in UTC. */
public enum Transform {
  NONE(0),
  /** Text without its case. */
  FOLD(0),
  YEAR(0),
  MONTH("-01".length()),
  DAY("-01-01".length()),
  HOUR("-01-01T00".length()),
  MINUTE("-01-01T00:00".length());

  private static final String START_OF_YEAR = "-01-01T00:00:00.000000000Z";

  private final int lengthAfterYear;

  Transform(int lengthAfterYear) {
    this.lengthAfterYear = lengthAfterYear;
  }

  public boolean isBucket() {
    return this != NONE && this != FOLD;
  }

  /** Whether values of the type have what this transform keeps. */
  public boolean appliesTo(ScalarType type) {
    return switch (type) {
      case TEXT -> !isBucket();
      case INSTANT, DATE_TIME -> this != FOLD;
      case DATE -> this != FOLD && this != HOUR && this != MINUTE;
      case YEAR_MONTH -> this == NONE || this == YEAR || this == MONTH;
      default -> this == NONE;
    };
  }

  /**
   * Applies this to canonical text. A bucket is a prefix of the text, so the text may be of any
   * time type that is fine enough: a date will do for the day of an instant.
   */
  public String apply(String canonical) {
    return switch (this) {
      case NONE -> canonical;
      // Through upper case, so that letters with two lower-case forms meet.
      case FOLD ->
          canonical.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
      default -> canonical.substring(0, Times.yearLength(canonical) + lengthAfterYear);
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
    return bucket + START_OF_YEAR.substring(lengthAfterYear, end);
  }

  /** What a query calls this much of the attribute, such as {@code day(at)}. */
  public String nameOf(String attribute) {
    return isBucket() ? label() + "(" + attribute + ")" : attribute;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
