package dev.dynaloom.runtime;

/** Lets a transaction take the actions of other tables. */
public interface MultiTableActions {
  /**
   * Returns the actions of another table, which then succeed or fail with this transaction. They
   * run under the options of the table that began it: its clock, retries, timeout and listener.
   *
   * @throws IllegalArgumentException if the table was opened on another client
   */
  <X> X on(DynaloomTable<X> table);

  /** See {@link #on(DynaloomTable)}. */
  <X> X on(AsyncDynaloomTable<X> table);
}
