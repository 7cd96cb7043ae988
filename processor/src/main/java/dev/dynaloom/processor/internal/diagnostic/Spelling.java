package dev.dynaloom.processor.internal.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private static final int MOST_LISTED = 12;

  private Spelling() {}

  /**
   * Returns a sentence to end a message with, a space in front of it: the nearest candidate if one
   * is near, or else the candidates if they are few, or else nothing.
   */
  public static String hint(String written, Collection<String> candidates) {
    Optional<String> nearest = nearest(written, candidates);
    if (nearest.isPresent()) {
      return " Did you mean '" + nearest.get() + "'?";
    }
    if (candidates.isEmpty() || candidates.size() > MOST_LISTED) {
      return "";
    }
    return " Choose from: " + String.join(", ", new TreeSet<>(candidates)) + ".";
  }

  /** Returns the candidate that differs least, if it differs in at most a third of its letters. */
  public static Optional<String> nearest(String written, Collection<String> candidates) {
    String wanted = written.toLowerCase(Locale.ROOT);
    String best = null;
    int least = Math.max(1, wanted.length() / 3) + 1;
    for (String candidate : new TreeSet<>(candidates)) {
      if (Math.abs(candidate.length() - wanted.length()) < least) {
        int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          best = candidate;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
