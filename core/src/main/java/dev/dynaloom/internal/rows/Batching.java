package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.TypeLayout;

/** How work on many values is cut into transactions, for the runtime and its estimates alike. */
public final class Batching {
  /** The actions that a transaction holds. */
  public static final int MAX_ACTIONS = 100;

  /** How many transactions' worth of listed values are read together. */
  public static final int TRANSACTIONS_PER_READ = 4;

  private Batching() {}

  /** How many values fit one transaction if each moves all its rows and has nodes of its own. */
  public static int valuesPerTransaction(TypeLayout type) {
    return Math.max(1, MAX_ACTIONS / (2 * type.rows().size() + type.references().size()));
  }
}
