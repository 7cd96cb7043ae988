package dev.dynaloom.runtime.internal.wire;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Checks and decodes what lies between the quotes of a JSON string. */
final class JsonString {
  /** The ways to write a string, each of which allows more than the one before. */
  static final int ASCII = 0;

  static final int UTF_8 = 1;
  static final int ESCAPED = 2;

  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String MEANINGS = "\"\\/\b\f\n\r\t";
  private static final int UNICODE_ESCAPE = 6;

  private static final boolean[] BASE_64_DIGITS = new boolean[1 << Byte.SIZE];

  static {
    for (char digit :
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".toCharArray()) {
      BASE_64_DIGITS[digit] = true;
    }
  }

  private JsonString() {}

  /** Takes a string that has been checked. */
  static String decode(byte[] bytes, int start, int end, int writing) {
    return switch (writing) {
      case ASCII -> new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
      case UTF_8 -> new String(bytes, start, end - start, StandardCharsets.UTF_8);
      default -> unescape(new String(bytes, start, end - start, StandardCharsets.UTF_8));
    };
  }

  /** The length of the escape whose backslash is at this place. */
  static int escapeLength(byte[] bytes, int at) throws UnusualBody {
    if (ESCAPES.indexOf(bytes[at + 1]) >= 0) {
      return 2;
    }
    boolean valid = bytes[at + 1] == 'u';
    for (int i = 2; valid && i < UNICODE_ESCAPE; i++) {
      valid = HexFormat.isHexDigit(bytes[at + i]);
    }
    if (!valid) {
      throw new UnusualBody(at);
    }
    return UNICODE_ESCAPE;
  }

  /**
   * The length of a character beyond ASCII. Decoders differ on what is not strictly UTF-8, such as
   * an overlong form or a surrogate, so that is refused.
   */
  static int characterLength(byte[] bytes, int at) throws UnusualBody {
    int first = bytes[at] & 0xFF;
    int second = bytes[at + 1] & 0xFF;
    int length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    int lowest = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    int highest = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    boolean valid = first >= 0xC2 && first <= 0xF4 && second >= lowest && second <= highest;
    for (int i = 2; valid && i < length; i++) {
      valid = (bytes[at + i] & 0xC0) == 0x80;
    }
    if (!valid) {
      throw new UnusualBody(at);
    }
    return length;
  }

  /** Whether it is base 64 with its padding, and without escapes. */
  static boolean isBase64(byte[] bytes, int start, int end) {
    int digits = end;
    while (digits > Math.max(start, end - 2) && bytes[digits - 1] == '=') {
      digits--;
    }
    boolean valid = (end - start) % 4 == 0;
    for (int at = start; at < digits; at++) {
      valid &= BASE_64_DIGITS[bytes[at] & 0xFF];
    }
    return valid;
  }

  private static String unescape(String written) {
    StringBuilder text = new StringBuilder(written.length());
    int done = 0;
    for (int at = written.indexOf('\\'); at >= 0; at = written.indexOf('\\', done)) {
      text.append(written, done, at);
      if (written.charAt(at + 1) == 'u') {
        done = at + UNICODE_ESCAPE;
        text.append((char) HexFormat.fromHexDigits(written, at + 2, done));
      } else {
        done = at + 2;
        text.append(MEANINGS.charAt(ESCAPES.indexOf(written.charAt(at + 1))));
      }
    }
    return text.append(written, done, written.length()).toString();
  }
}
