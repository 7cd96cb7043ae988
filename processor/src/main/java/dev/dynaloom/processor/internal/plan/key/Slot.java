package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.processor.internal.lock.Lock;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds at most one key of each value: the table, an index, or a family of lookup
 * rows.
 *
 * @param name the index's, or that of the pattern that started the lookup rows
 */
public record Slot(Kind kind, String name) {
  public static final Slot TABLE = new Slot(Kind.TABLE, Lock.TABLE);

  /** No index's name begins with this. */
  private static final String APART = "~";

  /** The kinds of place, with the weight of a key there in each write. */
  public enum Kind {
    TABLE(0),
    GLOBAL(2),
    LOCAL(2),
    /** The row itself, and the doubled price of the transaction that it needs. */
    LOOKUP(6);

    private final int cost;

    Kind(int cost) {
      this.cost = cost;
    }
  }

  /** Stands for a global index that the search leaves to be chosen later. */
  public static Slot apart(Need need) {
    return new Slot(Kind.GLOBAL, APART + need.name());
  }

  public boolean isApart() {
    return name.startsWith(APART);
  }

  /** The weight of one key here. An entry that is kept apart is narrow, and counts as half. */
  public int cost() {
    return isApart() ? kind.cost / 2 : kind.cost;
  }

  /** The index that a query names, or null. */
  public @Nullable String index() {
    return kind == Kind.GLOBAL || kind == Kind.LOCAL ? name : null;
  }
}
