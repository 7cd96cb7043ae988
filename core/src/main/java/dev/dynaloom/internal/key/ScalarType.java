package dev.dynaloom.internal.key;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;

/** The kinds of stored value that a key can hold. Each has one canonical text per value. */
public enum ScalarType {
  /** Strings, chars and enum names. */
  TEXT,
  BOOLEAN,
  /** Bytes, shorts, ints and years. */
  INT,
  LONG,
  /** Any other number that DynamoDB can store. */
  DECIMAL,
  UUID,
  BINARY,
  /** In the form of {@link Times}, as are the four below. */
  INSTANT,
  DATE,
  TIME,
  DATE_TIME,
  YEAR_MONTH;

  public boolean isNumber() {
    return this == INT || this == LONG || this == DECIMAL;
  }

  public boolean isTime() {
    return compareTo(INSTANT) >= 0;
  }

  /**
   * Returns the one spelling of a value that may have several, such as {@code 1.5} for {@code
   * 1.50}.
   *
   * @throws KeyException if the text is no value of this type
   */
  public String canonical(String text) {
    try {
      return switch (this) {
        case TEXT -> text;
        case BOOLEAN -> canonicalBoolean(text);
        case INT ->
            Numbers.isPlainInteger(text, 9)
                ? text
                : Integer.toString(Math.toIntExact(Numbers.parseLong(text)));
        case LONG ->
            Numbers.isPlainInteger(text, 18) ? text : Long.toString(Numbers.parseLong(text));
        case DECIMAL -> Numbers.plain(new BigDecimal(text));
        case UUID -> canonicalUuid(text);
        case BINARY -> HexFormat.of().formatHex(HexFormat.of().parseHex(text));
        case INSTANT ->
            Times.parsePlain(text) != null ? text : Times.format(Times.parseInstant(text));
        case DATE -> Times.format(Times.parseDate(text));
        case TIME -> Times.format(Times.parseTime(text));
        case DATE_TIME -> Times.format(Times.parseDateTime(text));
        case YEAR_MONTH -> Times.format(Times.parseYearMonth(text));
      };
    } catch (KeyException e) {
      throw e;
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw new KeyException("\"" + text + "\" is not a valid " + label(), e);
    }
  }

  /** Compares two values of this type in the order that sorted keys give them. */
  public int compare(String left, String right) {
    return isNumber()
        ? new BigDecimal(canonical(left)).compareTo(new BigDecimal(canonical(right)))
        : Text.compare(canonical(left), canonical(right));
  }

  /** The name in a template's text. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static String canonicalBoolean(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException("neither true nor false");
    }
    return text;
  }

  private static String canonicalUuid(String text) {
    return java.util.UUID.fromString(text).toString();
  }
}
