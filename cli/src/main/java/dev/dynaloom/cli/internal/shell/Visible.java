package dev.dynaloom.cli.internal.shell;

import java.util.Locale;
import java.util.stream.Collectors;

/** Keeps stored text from acting on a terminal, or on a log that is read in one. */
public final class Visible {
  private Visible() {}

  /**
   * Writes as JSON's escapes what could move the cursor, start a line, turn the text round or hide
   * in it. Compact JSON therefore keeps its meaning.
   */
  public static String of(String text) {
    if (text.codePoints().noneMatch(Visible::isHidden)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(
            point -> shown.append(isHidden(point) ? escape(point) : Character.toString(point)));
    return shown.toString();
  }

  /** Joiners are left, since scripts and emoji need them. */
  private static boolean isHidden(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.FORMAT -> point != 0x200C && point != 0x200D;
      default -> false;
    };
  }

  private static String escape(int point) {
    return switch (point) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          Character.toString(point)
              .chars()
              .mapToObj(unit -> String.format(Locale.ROOT, "\\u%04x", unit))
              .collect(Collectors.joining());
    };
  }
}
