package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.processor.internal.naming.JavaText;
import java.util.Collection;
import java.util.stream.Collectors;

/** Puts rows, and the text in them, into messages. */
final class Wording {
  private static final int MOST_NAMED = 5;
  private static final int LONGEST_TEXT = 80;

  private Wording() {}

  /** Keeps a row's text from acting on a terminal. */
  static String printable(String text) {
    return text.codePoints()
        .mapToObj(c -> JavaText.isPrintable(c) ? Character.toString(c) : "\\u%04x".formatted(c))
        .collect(Collectors.joining());
  }

  static String quoted(String text) {
    return "'" + Text.abbreviate(text, LONGEST_TEXT) + "'";
  }

  /** The first few, and how many more there are. */
  static String some(Collection<?> all) {
    return all.stream().limit(MOST_NAMED).map(Object::toString).collect(Collectors.joining(", "))
        + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "");
  }

  static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }
}
