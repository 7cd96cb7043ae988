package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.CheckReturnValue;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/**
 * What every generated table can do.
 *
 * @param <X> the actions of a transaction
 */
public interface DynaloomTable<X> {
  /** The name of the table in DynamoDB. */
  String tableName();

  /**
   * Creates the table with on-demand billing, and waits until it is usable. A table that exists is
   * left as it is, provided that it has the keys and indexes that this code needs.
   */
  void createTable();

  /**
   * Applies the actions all together or not at all. The lambda runs once, and only collects them.
   * Actions on one item apply in order, and all conditions see the table as it was before.
   *
   * @throws TooLargeException before sending, if they need over 100 rows or 4 MB
   */
  void transaction(Consumer<X> actions);

  /**
   * As {@link #transaction(Consumer)}, but does nothing if a transaction with this token succeeded
   * in the last 24 hours. It writes one more row to remember that.
   *
   * @throws IllegalArgumentException if the token was used for other actions
   */
  void transaction(String idempotencyToken, Consumer<X> actions);

  /** Reads up to 100 values of any types as they were at one moment. */
  Snapshot snapshot(Collection<? extends ItemKey<?>> keys);

  /**
   * Scans the table for rows that disagree with the layout or with each other. It changes nothing.
   */
  AuditReport audit();

  /**
   * As {@link #audit}, at a set rate and in shares. It writes nothing but its place, if the options
   * name one.
   */
  AuditReport auditWith(TableJobOptions options);

  /**
   * Audits the table and mends what it can, safely beside other writers. See {@link Finding.Kind}.
   */
  AuditReport repair();

  /** As {@link #repair}, at a set rate and in shares. */
  AuditReport repairWith(TableJobOptions options);

  /**
   * Compares the live table's keys, indexes, TTL, stream and backfills with what this code needs,
   * and returns the differences.
   */
  List<TableDifference> verify();

  /**
   * Works out what would bring the table in line with this code. <b>It changes nothing</b> until
   * you call {@link Migration#run}.
   */
  @CheckReturnValue
  Migration migrate();
}
