package dev.dynaloom.internal.key;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;

/** How the types that have several ISO 8601 spellings are written. All of them are read. */
public enum TextStyle {
  /** That of {@link Times}, whose text sorts as its value does. */
  SORTED,
  /** As the Enhanced Client has it: the type's own {@code toString}, with no needless digits. */
  ENHANCED,
  /** An instant with three fraction digits, as DynamoDBMapper stores a {@code Date}. */
  MILLIS;

  /** In a class of its own, so that a cold start does not pay for it. */
  private static final class Millis {
    static final DateTimeFormatter FORMAT =
        new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);
  }

  public String format(StoredText kind, Object value) {
    return this == SORTED
        ? kind.format(value)
        : this == ENHANCED ? value.toString() : Millis.FORMAT.format((Instant) value);
  }
}
