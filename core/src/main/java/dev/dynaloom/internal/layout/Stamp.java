package dev.dynaloom.internal.layout;

import org.jspecify.annotations.Nullable;

/**
 * Which layout of its type a writer has. Every main row carries its last writer's.
 *
 * @param revision starts at 1, and rises with each locked change to the rows that a value owns
 * @param floor the oldest revision that may still write such a row: the last one to add a unique
 *     field, a copy or anything else that older code would break beyond repair
 */
public record Stamp(int revision, int floor) {
  public static final Stamp FIRST = new Stamp(1, 1);

  /** Returns null for text that is no stamp. */
  public static @Nullable Stamp parse(String text) {
    if (!text.matches("[0-9]{1,9}(/[0-9]{1,9})?")) {
      return null;
    }
    int slash = text.indexOf('/');
    return slash < 0
        ? new Stamp(Integer.parseInt(text), 1)
        : new Stamp(
            Integer.parseInt(text.substring(0, slash)),
            Integer.parseInt(text.substring(slash + 1)));
  }

  /** The stored text: {@code 3}, or {@code 3/2} with a floor above 1. */
  @Override
  public String toString() {
    return floor == 1 ? Integer.toString(revision) : revision + "/" + floor;
  }
}
