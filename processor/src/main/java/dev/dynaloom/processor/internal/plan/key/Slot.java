package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.processor.internal.lock.Lock;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds at most one key of each type: the table, an index, or a family of lookup rows.
 *
 * @param name the index's, or that of the pattern that started the lookup rows
 */
public record Slot(Kind kind, String name) {
  public static final Slot TABLE = new Slot(Kind.TABLE, Lock.TABLE);

  /** The kinds of place, with what a key there adds to each write, in write units. */
  public enum Kind {
    TABLE(0),
    GLOBAL(1),
    LOCAL(1),
    /** The row itself, and the doubled price of the transaction that it needs. */
    LOOKUP(3);

    public final int cost;

    Kind(int cost) {
      this.cost = cost;
    }
  }

  /** The index that a query names, or null. */
  public @Nullable String index() {
    return kind == Kind.GLOBAL || kind == Kind.LOCAL ? name : null;
  }
}
