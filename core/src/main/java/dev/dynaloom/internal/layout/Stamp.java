package dev.dynaloom.internal.layout;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which layout of its type a writer has. Every main row carries its last writer's.
 *
 * @param revision starts at 1, and rises with each locked change that stored rows may not fit
 * @param floor the oldest revision that may still write such a row: the last one to add a unique
 *     field, a copy or anything else that older code would break beyond repair
 * @param fingerprints one for each of the latest revisions, the oldest first. They tell apart two
 *     layouts that got one number because a lock was reverted. Revisions from release 0.1.0 have
 *     none, and rows do not store them
 */
public record Stamp(int revision, int floor, List<String> fingerprints) {
  public static final Stamp FIRST = new Stamp(1, 1);

  public Stamp {
    fingerprints = List.copyOf(fingerprints);
  }

  public Stamp(int revision, int floor) {
    this(revision, floor, List.of());
  }

  public SortedMap<Integer, String> fingerprintsByRevision() {
    SortedMap<Integer, String> byRevision = new TreeMap<>();
    for (int i = 0; i < fingerprints.size(); i++) {
      byRevision.put(revision - fingerprints.size() + 1 + i, fingerprints.get(i));
    }
    return byRevision;
  }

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
