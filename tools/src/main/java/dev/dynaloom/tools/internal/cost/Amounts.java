package dev.dynaloom.tools.internal.cost;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers for people to read. They are estimates, so three digits are enough. */
public final class Amounts {
  private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);

  private Amounts() {}

  public static String number(double value) {
    return value >= 1000
        ? String.format(Locale.ROOT, "%,.0f", value)
        : BigDecimal.valueOf(value).round(THREE_DIGITS).stripTrailingZeros().toPlainString();
  }

  public static String dollars(double value) {
    return value > 0 && value < 0.005 ? "<$0.01" : String.format(Locale.ROOT, "$%,.2f", value);
  }

  /** A difference in money, with its sign. */
  public static String moreDollars(double value) {
    return Math.abs(value) < 0.005 ? "$0.00" : (value < 0 ? "-" : "+") + dollars(Math.abs(value));
  }

  public static String percent(double share) {
    return share > 0 && share < 0.001 ? "<0.1%" : number(Math.round(1000 * share) / 10.0) + "%";
  }

  public static String bytes(double bytes) {
    List<String> units = List.of("B", "KB", "MB", "GB", "TB");
    int unit = 0;
    double value = bytes;
    while (value >= 1024 && unit < units.size() - 1) {
      value /= 1024;
      unit++;
    }
    return number(value) + " " + units.get(unit);
  }

  /** {@code 1 row}, {@code 2 rows}. */
  public static String counted(double count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
