package dev.dynaloom.internal.key;

import org.jspecify.annotations.Nullable;

/**
 * The attributes of one value, as text: a string as it is, a number as its digits, a boolean as
 * {@code true} or {@code false}, bytes as lower-case hex, and anything else as the empty string.
 */
@FunctionalInterface
public interface Values {
  /** Returns the attribute's text, or null if the value lacks it. */
  @Nullable String text(String attribute);
}
