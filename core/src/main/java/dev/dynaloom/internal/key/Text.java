package dev.dynaloom.internal.key;

import java.util.HexFormat;

/**
 * Escapes text for a key. The escape is the character after the separator, and every character up
 * to it becomes the escape and two hex digits. So the separator sorts below all content.
 */
public final class Text {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Text() {}

  public static char escapeFor(char separator) {
    return (char) (separator + 1);
  }

  public static String escape(String text, char separator) {
    if (isPlain(text, separator)) {
      return text;
    }
    char escape = escapeFor(separator);
    StringBuilder escaped = new StringBuilder(text.length() + 8);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= escape) {
        escaped.append(escape).append(HEX.toHexDigits((byte) c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Whether the text needs neither an escape nor a check of its surrogates. */
  static boolean isPlain(String text, char separator) {
    char escape = escapeFor(separator);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= escape || c >= Character.MIN_SURROGATE) {
        return false;
      }
    }
    return true;
  }

  static String unescape(String escaped, char separator) {
    char escape = escapeFor(separator);
    StringBuilder text = new StringBuilder(escaped.length());
    int i = 0;
    while (i < escaped.length()) {
      char c = escaped.charAt(i++);
      if (c == escape) {
        text.append((char) HexFormat.fromHexDigits(escaped, i, i + 2));
        i += 2;
      } else {
        text.append(c);
      }
    }
    return text.toString();
  }

  /** Whether UTF-8 can carry the text: an unpaired surrogate would be sent as a question mark. */
  public static boolean isWellFormed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return text.codePoints().noneMatch(c -> Character.getType(c) == Character.SURROGATE);
      }
    }
    return true;
  }

  /** Compares by code point, as DynamoDB does and {@link String#compareTo} does not. */
  public static int compare(String left, String right) {
    int shared = Math.min(left.length(), right.length());
    for (int i = 0; i < shared; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }

  /** The length in UTF-8. */
  public static int bytes(String text) {
    int bytes = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
      }
    }
    return bytes;
  }

  /** For a message: at most that many characters, of which the last three may be dots. */
  public static String abbreviate(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most - 3) + "...";
  }
}
