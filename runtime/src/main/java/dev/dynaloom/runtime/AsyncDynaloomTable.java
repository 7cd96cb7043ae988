package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.CheckReturnValue;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * {@link DynaloomTable} with futures. A failure completes the future, and is never thrown.
 *
 * @param <X> the actions of a transaction
 */
public interface AsyncDynaloomTable<X> {
  /** See {@link DynaloomTable#tableName()}. */
  String tableName();

  /** See {@link DynaloomTable#createTable()}. */
  CompletableFuture<Void> createTable();

  /** See {@link DynaloomTable#transaction(Consumer)}. */
  CompletableFuture<Void> transaction(Consumer<X> actions);

  /** See {@link DynaloomTable#transaction(String, Consumer)}. */
  CompletableFuture<Void> transaction(String idempotencyToken, Consumer<X> actions);

  /** See {@link DynaloomTable#snapshot(Collection)}. */
  CompletableFuture<Snapshot> snapshot(Collection<? extends ItemKey<?>> keys);

  /** See {@link DynaloomTable#audit()}. */
  CompletableFuture<AuditReport> audit();

  /** See {@link DynaloomTable#auditWith}. */
  CompletableFuture<AuditReport> auditWith(TableJobOptions options);

  /** See {@link DynaloomTable#repair()}. */
  CompletableFuture<AuditReport> repair();

  /** See {@link DynaloomTable#repairWith}. */
  CompletableFuture<AuditReport> repairWith(TableJobOptions options);

  /** See {@link DynaloomTable#verify()}. */
  CompletableFuture<List<TableDifference>> verify();

  /** See {@link DynaloomTable#migrate()}. */
  @CheckReturnValue
  CompletableFuture<AsyncMigration> migrate();
}
