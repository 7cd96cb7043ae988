package dev.dynaloom.processor.internal.naming;

import java.util.HexFormat;

/** Writes any text into Java source so that it stays that text. */
public final class JavaText {
  private static final String NAMED = "\"\\\b\t\n\f\r";
  private static final String NAMES = "\"\\btnfr";

  private JavaText() {}

  /**
   * A string literal on one line. JavaPoet's own leaves U+2028 and U+2029 as they are, and its
   * writer then takes them for the end of a line.
   */
  public static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = NAMED.indexOf(c);
      if (named >= 0) {
        literal.append('\\').append(NAMES.charAt(named));
      } else {
        literal.append(isPrintable(c) ? String.valueOf(c) : escape(c));
      }
    }
    return literal.append('"').toString();
  }

  /** The source, meaning the same in whatever encoding the user's build compiles it. */
  public static String ascii(String source) {
    StringBuilder escaped = new StringBuilder(source.length());
    source
        .chars()
        .forEach(c -> escaped.append(c < 0x7f ? Character.toString(c) : escape((char) c)));
    return escaped.toString();
  }

  /** Whether it can stand in a line of source or of Javadoc, even as an HTML entity. */
  public static boolean isPrintable(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SURROGATE,
          Character.UNASSIGNED ->
          false;
      default -> true;
    };
  }

  private static String escape(char c) {
    return "\\u" + HexFormat.of().toHexDigits(c);
  }
}
