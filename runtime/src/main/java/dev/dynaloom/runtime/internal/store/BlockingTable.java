package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.Migration;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.TableMaintenance;
import dev.dynaloom.runtime.internal.audit.TableAudit;
import dev.dynaloom.runtime.internal.erase.TenantErasure;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.migrate.MigrationPlanner;
import dev.dynaloom.runtime.internal.migrate.MigrationRun;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.read.Snapshots;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.TableComparison;
import dev.dynaloom.runtime.internal.table.TableCreation;
import dev.dynaloom.runtime.internal.write.Transaction;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What every blocking table does besides handing out its stores. */
public class BlockingTable<X> implements DynaloomTable<X>, TableMaintenance, Transaction.Guest<X> {
  private final Session session;
  private final BlockingLoop loop;

  /** For work that takes as long as the table is large: only each request is timed. */
  private final BlockingLoop administration;

  private final Function<Transaction, X> facade;

  public BlockingTable(Session session, BlockingLoop loop, Function<Transaction, X> facade) {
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
  public void createTable() {
    administration.run(new TableCreation(session).run());
  }

  @Override
  public void transaction(Consumer<X> actions) {
    loop.run(
        Transaction.run(
            session, loop.client(), null, collected -> actions.accept(facade.apply(collected))));
  }

  @Override
  public void transaction(String idempotencyToken, Consumer<X> actions) {
    loop.run(
        Transaction.run(
            session,
            loop.client(),
            Objects.requireNonNull(idempotencyToken, "idempotencyToken"),
            collected -> actions.accept(facade.apply(collected))));
  }

  @Override
  public Snapshot snapshot(Collection<? extends ItemKey<?>> keys) {
    return loop.run(Snapshots.read(session, keys));
  }

  @Override
  public AuditReport audit() {
    return auditWith(Job.UNBOUNDED);
  }

  @Override
  public AuditReport auditWith(TableJobOptions options) {
    return administration.run(TableAudit.audit(session, options));
  }

  @Override
  public AuditReport repair() {
    return repairWith(Job.UNBOUNDED);
  }

  @Override
  public AuditReport repairWith(TableJobOptions options) {
    return administration.run(TableAudit.repair(session, options));
  }

  @Override
  public List<TableDifference> verify() {
    return administration.run(TableComparison.verify(session, "verify"));
  }

  @Override
  public Migration migrate() {
    return administration.run(
        MigrationPlanner.plan(session).map(plan -> new Planned(plan, session, administration)));
  }

  @Override
  public TableLoadResult load(Stream<?> values, TableLoadOptions options) {
    return administration.run(new StreamLoad(session, values, options).run());
  }

  @Override
  public void purge(ItemKey<?> key) {
    administration.run(StoreOperations.purge(session, key));
  }

  protected final long erase(AttributeValue tenant, TableJobOptions options) {
    return administration.run(TenantErasure.run(session, tenant, options));
  }

  private record Planned(MigrationPlan plan, Session session, BlockingLoop loop)
      implements Migration {
    @Override
    public MigrationResult run(MigrationOptions options) {
      return loop.run(new MigrationRun(session, options).run());
    }

    @Override
    public String toString() {
      return plan.toString();
    }
  }
}
