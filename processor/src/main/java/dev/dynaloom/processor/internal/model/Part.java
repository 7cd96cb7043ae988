package dev.dynaloom.processor.internal.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A field, or a time bucket of one, that takes part in a key. */
public record Part(Field field, @Nullable Bucket bucket) {
  /** A span of time, in UTC, to which a time is rounded down. */
  public enum Bucket {
    HOUR,
    DAY,
    MONTH,
    YEAR
  }

  public static Part of(Field field) {
    return new Part(field, null);
  }

  /** The part as a user writes it: {@code status} or {@code day(placedAt)}. */
  @Override
  public String toString() {
    return around(field.name());
  }

  /** The part as a layout names it, by its attribute. */
  public String storedName() {
    return around(field.attribute());
  }

  private String around(String name) {
    return bucket == null ? name : bucket.name().toLowerCase(Locale.ROOT) + "(" + name + ")";
  }
}
