package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.AsyncDynaloomTable;
import dev.dynaloom.runtime.AsyncMigration;
import dev.dynaloom.runtime.AsyncTableMaintenance;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.internal.audit.TableAudit;
import dev.dynaloom.runtime.internal.erase.TenantErasure;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.migrate.MigrationPlanner;
import dev.dynaloom.runtime.internal.migrate.MigrationRun;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.Snapshots;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.TableComparison;
import dev.dynaloom.runtime.internal.table.TableCreation;
import dev.dynaloom.runtime.internal.write.Transaction;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What every asynchronous table does besides handing out its stores. */
public class AsyncTable<X>
    implements AsyncDynaloomTable<X>, AsyncTableMaintenance, Transaction.Guest<X> {
  private final Session session;
  private final AsyncLoop loop;

  /** For work that takes as long as the table is large: only each request is timed. */
  private final AsyncLoop administration;

  private final Function<Transaction, X> facade;

  public AsyncTable(Session session, AsyncLoop loop, Function<Transaction, X> facade) {
    this.session = session;
    this.loop = loop.timed(session.options());
    this.administration = loop.untimed(session.options());
    this.facade = facade;
  }

  @Override
  public X actionsIn(Transaction transaction) {
    return facade.apply(transaction.joinedBy(session, loop.client()));
  }

  @Override
  public String tableName() {
    return session.table();
  }

  @Override
  public CompletableFuture<Void> createTable() {
    return administration.runVoid(Op.defer(() -> new TableCreation(session).run()));
  }

  @Override
  public CompletableFuture<Void> transaction(Consumer<X> actions) {
    return loop.runVoid(
        Op.defer(
            () ->
                Transaction.run(
                    session,
                    loop.client(),
                    null,
                    collected -> actions.accept(facade.apply(collected)))));
  }

  @Override
  public CompletableFuture<Void> transaction(String idempotencyToken, Consumer<X> actions) {
    return loop.runVoid(
        Op.defer(
            () ->
                Transaction.run(
                    session,
                    loop.client(),
                    Objects.requireNonNull(idempotencyToken, "idempotencyToken"),
                    collected -> actions.accept(facade.apply(collected)))));
  }

  @Override
  public CompletableFuture<Snapshot> snapshot(Collection<? extends ItemKey<?>> keys) {
    return loop.run(Op.defer(() -> Snapshots.read(session, keys)));
  }

  @Override
  public CompletableFuture<AuditReport> audit() {
    return auditWith(Job.UNBOUNDED);
  }

  @Override
  public CompletableFuture<AuditReport> auditWith(TableJobOptions options) {
    return administration.run(Op.defer(() -> TableAudit.audit(session, options)));
  }

  @Override
  public CompletableFuture<AuditReport> repair() {
    return repairWith(Job.UNBOUNDED);
  }

  @Override
  public CompletableFuture<AuditReport> repairWith(TableJobOptions options) {
    return administration.run(Op.defer(() -> TableAudit.repair(session, options)));
  }

  @Override
  public CompletableFuture<List<TableDifference>> verify() {
    return administration.run(Op.defer(() -> TableComparison.verify(session, "verify")));
  }

  @Override
  public CompletableFuture<AsyncMigration> migrate() {
    return administration.run(
        Op.defer(
            () ->
                MigrationPlanner.plan(session)
                    .map(plan -> new Planned(plan, session, administration))));
  }

  @Override
  public CompletableFuture<TableLoadResult> load(Stream<?> values, TableLoadOptions options) {
    return administration.run(Op.defer(() -> new StreamLoad(session, values, options).run()));
  }

  @Override
  public CompletableFuture<Void> purge(ItemKey<?> key) {
    return administration.runVoid(Op.defer(() -> StoreOperations.purge(session, key)));
  }

  protected final CompletableFuture<Long> erase(AttributeValue tenant, TableJobOptions options) {
    return administration.run(Op.defer(() -> TenantErasure.run(session, tenant, options)));
  }

  private record Planned(MigrationPlan plan, Session session, AsyncLoop loop)
      implements AsyncMigration {
    @Override
    public CompletableFuture<MigrationResult> run(MigrationOptions options) {
      return loop.run(Op.defer(() -> new MigrationRun(session, options).run()));
    }

    @Override
    public String toString() {
      return plan.toString();
    }
  }
}
