package dev.dynaloom.tools.internal.importer;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells a mistake in a few rows from a form of its own. */
final class Slips {
  private static final int ONE_IN = 10;

  private Slips() {}

  /**
   * Whether so few of so many break a rule that the rule stands. A lone one needs two against it.
   */
  static boolean areFew(long odd, long all) {
    return odd == 1 ? all > 2 : areRare(odd, all);
  }

  /** The same where the rule needs many rows, since the odd ones may well be meant. */
  static boolean areRare(long odd, long all) {
    return odd * ONE_IN <= all;
  }

  /**
   * Differs in case, in one letter or by one swap. Short words such as sh and shp do so by design.
   */
  static boolean isMisspelling(String text, String word) {
    int shorter = Math.min(text.length(), word.length());
    int start = 0;
    while (start < shorter && text.charAt(start) == word.charAt(start)) {
      start++;
    }
    int end = 0;
    while (start + end < shorter
        && text.charAt(text.length() - 1 - end) == word.charAt(word.length() - 1 - end)) {
      end++;
    }
    String written = text.substring(start, text.length() - end);
    String meant = word.substring(start, word.length() - end);
    boolean near =
        Math.max(written.length(), meant.length()) < 2
            || (meant.length() == 2 && written.equals("" + meant.charAt(1) + meant.charAt(0)));
    return text.equalsIgnoreCase(word) || (word.length() > 3 && near);
  }

  static <T> T commonest(Collection<T> values) {
    Map<T, Long> counts =
        values.stream()
            .collect(
                Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
