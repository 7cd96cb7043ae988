package dev.dynaloom.internal.key;

import java.util.List;

/**
 * How a key writes what its {@link Transform} has kept. None of these changes which values a query
 * means, only where their rows lie.
 *
 * @param order for {@code ordinal}, the enum's constants in their order; else empty
 * @param prefix the number of code points that the key has room for, or 0 for all
 * @param descending whether the largest value comes first
 * @param each whether the attribute is a set, of which a key holds one member
 */
public record Modifiers(List<String> order, int prefix, boolean descending, boolean each) {
  public static final Modifiers NONE = new Modifiers(List.of(), 0, false, false);

  /** The JVM allows an enum fewer than 10,000 constants. */
  public static final int POSITION_DIGITS = 4;

  public Modifiers {
    order = List.copyOf(order);
  }

  /** Whether a value is written as it would be without these. */
  public boolean isNone() {
    return !descending && prefix == 0 && order.isEmpty();
  }

  public boolean isOrdinal() {
    return !order.isEmpty();
  }

  public Modifiers withOrder(List<String> constants) {
    return new Modifiers(constants, prefix, descending, each);
  }

  /** Whether a key may hold less than this text, or the same of a longer one. */
  public boolean mayCut(String text) {
    return prefix > 0 && text.codePointCount(0, text.length()) >= prefix;
  }

  /** The character that stands for {@code c} in a descending whole number or time. */
  public static char mirrored(char c) {
    if (c >= '0' && c <= '9') {
      return (char) ('0' + '9' - c);
    }
    return c == '/' ? '~' : c == '~' ? '/' : c;
  }

  static String mirrored(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = mirrored(chars[i]);
    }
    return new String(chars);
  }

  boolean appliesTo(ScalarType type) {
    boolean text = type == ScalarType.TEXT;
    boolean reversible =
        type.isNumber() || type.isTime() || type == ScalarType.BOOLEAN || isOrdinal();
    return (text || (prefix == 0 && !isOrdinal())) && (reversible || !descending);
  }

  /** Writes the calls around a name, as in {@code desc(ordinal(priority))}. */
  String around(String name) {
    String ordered = isOrdinal() ? "ordinal(" + name + ")" : name;
    String cut = prefix > 0 ? "prefix(" + ordered + ", " + prefix + ")" : ordered;
    return descending ? "desc(" + cut + ")" : cut;
  }

  int positionOf(String constant) {
    int position = order.indexOf(constant);
    if (position < 0) {
      throw new KeyException(
          constant + " has no place among " + order + ". Newer code may have added that constant");
    }
    return position;
  }

  /** Writes a canonical text, in an encoding that is not raw. */
  String encode(ScalarType type, String kept, char separator) {
    if (isOrdinal()) {
      // The name makes the key readable, and keeps it from matching under another order.
      String position = Numbers.pad(Integer.toString(positionOf(kept)), POSITION_DIGITS);
      return (descending ? mirrored(position) : position) + ':' + Text.escape(kept, separator);
    }
    return switch (type) {
      case TEXT ->
          Text.escape(
              mayCut(kept) ? kept.substring(0, kept.offsetByCodePoints(0, prefix)) : kept,
              separator);
      case BOOLEAN -> kept.equals("true") ? "0" : "1";
      case DECIMAL -> Numbers.sorted(type, negated(kept));
      case INT, LONG -> mirrored(Numbers.sorted(type, kept));
      default -> mirrored(kept);
    };
  }

  /** Undoes {@link #encode}, without checking that it could have given the part. */
  String decode(ScalarType type, String part, char separator) {
    return switch (type) {
      case TEXT ->
          Text.unescape(isOrdinal() ? part.substring(POSITION_DIGITS + 1) : part, separator);
      case BOOLEAN -> Boolean.toString(part.equals("0"));
      case DECIMAL -> type.canonical(negated(Numbers.unsorted(type, part)));
      case INT, LONG -> type.canonical(Numbers.unsorted(type, mirrored(part)));
      default -> mirrored(part);
    };
  }

  private static String negated(String number) {
    return number.startsWith("-") ? number.substring(1) : "-" + number;
  }
}
