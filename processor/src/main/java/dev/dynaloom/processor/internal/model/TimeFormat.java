package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.Transform;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link java.time.format.DateTimeFormatter} pattern, taken apart.
 *
 * @param pieces runs of one pattern letter, and fixed text
 */
public record TimeFormat(List<Piece> pieces) {

  /** Fixed text, or a run of one letter such as {@code yyyy}. */
  public record Piece(String text, boolean fixed) {}

  public static TimeFormat of(String pattern) {
    List<Piece> pieces = new ArrayList<>();
    boolean quoted = false;
    int i = 0;
    while (i < pattern.length()) {
      char c = pattern.charAt(i);
      int end = i + 1;
      if (pattern.startsWith("''", i)) {
        pieces.add(new Piece("'", true));
        end++;
      } else if (c == '\'') {
        quoted = !quoted;
      } else if (!quoted && c < 128 && Character.isLetter(c)) {
        while (end < pattern.length() && pattern.charAt(end) == c) {
          end++;
        }
        pieces.add(new Piece(pattern.substring(i, end), false));
      } else if (quoted || (c != '[' && c != ']')) {
        pieces.add(new Piece(String.valueOf(c), true));
      }
      i = end;
    }
    return new TimeFormat(List.copyOf(pieces));
  }

  /** The span of the times that give one text, or none if that is no bucket, as a week is not. */
  public Transform bucket() {
    if (has("msSnNA")) {
      return Transform.NONE;
    }
    if (has("HkKh")) {
      return Transform.HOUR;
    }
    if (has("aB")) {
      return Transform.NONE;
    }
    if (has("dD")) {
      return Transform.DAY;
    }
    if (has("YwWEecFg")) {
      return Transform.NONE;
    }
    if (has("ML")) {
      return Transform.MONTH;
    }
    return has("Qq") ? Transform.NONE : Transform.YEAR;
  }

  /** Whether it has any of these pattern letters. */
  public boolean has(String letters) {
    return pieces.stream().anyMatch(p -> !p.fixed() && letters.indexOf(p.text().charAt(0)) >= 0);
  }
}
