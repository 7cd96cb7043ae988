package dev.dynaloom.tools.internal.workload;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of number in a workload file, with the units that each may carry. */
enum Quantity {
  COUNT("a number such as 2500, 1_000_000 or 1.5M"),
  /** A count that need not be whole. */
  AVERAGE("a number such as 20 or 2.5"),
  /** In bytes. */
  SIZE("a size such as 600, 600 B or 1.5 KB"),
  /** In calls a second. */
  RATE("a rate such as 20/s, 300/min, 1_000/h, 2M/day or 50/month"),
  /** From 0 to 1. */
  SHARE("a share above 0% and up to 100%, such as 5% or 0.05"),
  DOLLARS("an amount of dollars such as 250 or $0.125"),
  /** In dollars, for one unit of something. */
  PRICE("an amount of dollars such as 0.25 or $0.125");

  /** A comma is taken only between thousands, since 1,5 could be a decimal. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "\\+?((?:[1-9][0-9]{0,2}(?:[, ][0-9]{3})+|[0-9][0-9_]*|(?=\\.[0-9]))"
              + "(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]{1,2})?) *(.*)");

  private static final Pattern GROUPED = Pattern.compile("[1-9][0-9]{0,2}\\.[0-9]{3}");
  private static final Pattern PER = Pattern.compile("(.*?) *(?:/|\\bper ) *([a-zA-Z]+)");
  private static final double LARGEST = 1e15;
  private static final int MAX_LENGTH = 60;

  private final String description;

  Quantity(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  double parse(String written) {
    Matcher number = matcher(written);
    require(written.strip().length() <= MAX_LENGTH && number.matches());
    double value = Double.parseDouble(number.group(1).replaceAll("[_, ]", ""));
    value *= factor(number.group(2));
    require(this == SHARE ? value > 0 && value <= 1 : value <= LARGEST);
    return value;
  }

  /**
   * Whether a valid quantity looks as if its point parted thousands, as in 24.000. A fraction that
   * a person could well mean does not.
   */
  boolean looksGrouped(String written) {
    Matcher number = matcher(written);
    if (!number.matches() || !GROUPED.matcher(number.group(1)).matches()) {
      return false;
    }
    boolean isPadded = number.group(1).endsWith("0");
    double factor = factor(number.group(2));
    return switch (this) {
      case COUNT, SIZE, DOLLARS -> factor == 1;
      case AVERAGE -> factor == 1 && isPadded;
      case RATE -> number.group(2).matches("(/|per ).*|") && (isPadded || factor < 1);
      case SHARE, PRICE -> false;
    };
  }

  private Matcher matcher(String written) {
    String text = written.replaceAll("\\h", " ").strip();
    boolean isMoney = this == DOLLARS || this == PRICE;
    return NUMBER.matcher(isMoney ? text.replaceFirst("^\\$ *", "") : text);
  }

  private double factor(String unit) {
    return switch (this) {
      case COUNT, AVERAGE -> multiple(unit);
      case DOLLARS, PRICE -> multiple(unit.replaceFirst(" *USD$", ""));
      case SIZE -> bytes(unit);
      case SHARE -> {
        require(unit.isEmpty() || unit.equals("%"));
        yield unit.isEmpty() ? 1 : 0.01;
      }
      case RATE -> {
        Matcher per = PER.matcher(unit);
        yield per.matches() ? multiple(per.group(1)) / seconds(per.group(2)) : multiple(unit);
      }
    };
  }

  private static double multiple(String unit) {
    return switch (unit) {
      case "" -> 1;
      case "k", "K", "thousand" -> 1e3;
      case "M", "million" -> 1e6;
      case "B", "G", "billion" -> 1e9;
      default -> throw new IllegalArgumentException(unit);
    };
  }

  private static double bytes(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "", "b", "byte", "bytes" -> 1;
      case "k", "kb", "kib" -> 1024;
      case "mb", "mib" -> 1024 * 1024;
      default -> throw new IllegalArgumentException(unit);
    };
  }

  private static double seconds(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "s", "sec", "second" -> 1;
      case "min", "minute" -> 60;
      case "h", "hr", "hour" -> 3600;
      case "d", "day" -> 86_400;
      case "week" -> 7 * 86_400;
      case "month" -> Workload.HOURS_A_MONTH * 3600;
      default -> throw new IllegalArgumentException(unit);
    };
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException();
    }
  }
}
