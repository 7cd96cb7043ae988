package dev.dynaloom.internal.key;

import java.math.BigDecimal;

/** Writes numbers so that their text sorts as they do. */
public final class Numbers {
  /** Marks a negative integer. It sorts below the digits and above both escapes. */
  private static final char NEGATIVE = '/';

  /** Ends a negative decimal, so that fewer digits sort higher. */
  private static final char END = '~';

  /** The significant digits that DynamoDB stores. */
  public static final int MAX_DIGITS = 38;

  private static final int MIN_EXPONENT = -130;
  private static final int MAX_EXPONENT = 125;
  private static final int SCALE_WITHOUT_EXPONENT = 6;
  private static final int INT_WIDTH = 10;
  private static final int LONG_WIDTH = 19;

  private Numbers() {}

  /**
   * Returns the number without trailing zeros, as DynamoDB stores it.
   *
   * @throws KeyException if DynamoDB cannot store it
   */
  public static BigDecimal storable(BigDecimal number) {
    if (number.signum() == 0) {
      return BigDecimal.ZERO;
    }
    long exponent = exponent(number);
    if (exponent < MIN_EXPONENT || exponent > MAX_EXPONENT) {
      throw new KeyException(
          number + " is outside DynamoDB's range of 1E-130 to just under 1E+126");
    }
    BigDecimal stripped = number.stripTrailingZeros();
    if (stripped.precision() > MAX_DIGITS) {
      throw new KeyException(
          number + " has " + stripped.precision() + " significant digits, and DynamoDB stores 38");
    }
    return stripped;
  }

  /**
   * The digits that DynamoDB stores for the number.
   *
   * @throws KeyException if it cannot store it
   */
  public static String plain(BigDecimal number) {
    // Most amounts are short and have no exponent, and BigDecimal remembers its toString.
    if (number.scale() >= 0
        && number.scale() <= SCALE_WITHOUT_EXPONENT
        && number.precision() <= MAX_DIGITS) {
      String text = number.toString();
      if (number.scale() == 0 || text.charAt(text.length() - 1) != '0') {
        return text;
      }
    }
    return storable(number).toPlainString();
  }

  /** Whether the text is a positive number of at most so many digits, in its only spelling. */
  static boolean isPlainInteger(String text, int maxDigits) {
    if (text.isEmpty() || text.length() > maxDigits || text.charAt(0) == '0') {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  /** Also accepts the other spellings of a whole number, such as {@code 1E+3}. */
  static long parseLong(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      return storable(new BigDecimal(text)).longValueExact();
    }
  }

  static String sorted(ScalarType type, String canonical) {
    if (type == ScalarType.DECIMAL) {
      return sortedDecimal(new BigDecimal(canonical).stripTrailingZeros());
    }
    int width = type == ScalarType.INT ? INT_WIDTH : LONG_WIDTH;
    long value = Long.parseLong(canonical);
    return value < 0
        ? NEGATIVE + pad(Long.toString(value - minimum(type)), width)
        : pad(canonical, width);
  }

  static String unsorted(ScalarType type, String sorted) {
    if (type == ScalarType.DECIMAL) {
      return unsortedDecimal(sorted);
    }
    return sorted.charAt(0) == NEGATIVE
        ? Long.toString(Long.parseLong(sorted.substring(1)) + minimum(type))
        : sorted;
  }

  static String pad(String digits, int width) {
    return digits.length() >= width ? digits : "0".repeat(width - digits.length()).concat(digits);
  }

  private static long minimum(ScalarType type) {
    return type == ScalarType.INT ? Integer.MIN_VALUE : Long.MIN_VALUE;
  }

  private static long exponent(BigDecimal number) {
    return (long) number.precision() - number.scale() - 1;
  }

  /** The sign as 0, 1 or 2, three digits of exponent, then the digits; complemented if negative. */
  private static String sortedDecimal(BigDecimal number) {
    if (number.signum() == 0) {
      return "1";
    }
    String magnitude =
        pad(Long.toString(exponent(number) - MIN_EXPONENT), 3) + number.unscaledValue().abs();
    return number.signum() > 0 ? "2" + magnitude : "0" + complement(magnitude) + END;
  }

  private static String unsortedDecimal(String sorted) {
    if (sorted.equals("1")) {
      return "0";
    }
    boolean negative = sorted.charAt(0) == '0';
    String magnitude =
        negative ? complement(sorted.substring(1, sorted.length() - 1)) : sorted.substring(1);
    int exponent = Integer.parseInt(magnitude.substring(0, 3)) + MIN_EXPONENT;
    return (negative ? "-0." : "0.") + magnitude.substring(3) + "E" + (exponent + 1);
  }

  private static String complement(String digits) {
    char[] flipped = digits.toCharArray();
    for (int i = 0; i < flipped.length; i++) {
      flipped[i] = (char) ('0' + '9' - flipped[i]);
    }
    return new String(flipped);
  }
}
