package dev.dynaloom.runtime.internal.erase;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.job.SharedScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.TenantRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One worker's run of an erasure, in two scans that hold a page at a time. The first deletes the
 * values that nothing refers to, and each parent once its last child has gone. The second deletes
 * those that are left, which refer to each other in a circle, and every other row of the tenant.
 */
public final class TenantErasure {
  private static final String NAME = "eraseTenant";

  private final Job job;
  private final Session session;
  private final String prefix;

  private final List<String> handMadePrefixes;

  private final TenantValues values;
  private boolean sawTenant;

  private TenantErasure(Job job, String tenant) {
    this.job = job;
    this.session = job.session();
    this.handMadePrefixes =
        Tenants.templates(session.layout()).stream()
            .filter(template -> !template.hasTenantLabel())
            .map(template -> Objects.requireNonNull(template.render(attribute -> tenant)))
            .toList();
    // Hand-made keys can hold an id that derived ones refuse.
    this.prefix =
        handMadePrefixes.isEmpty()
            ? Tenants.prefix(session.layout(), tenant)
            : session.schema().tenants().prefixFor(tenant);
    this.values = new TenantValues(job, prefix);
  }

  /** Gives how many rows this run removed. */
  public static Op<Long> run(Session session, AttributeValue tenant, TableJobOptions options) {
    Job job = new Job(session, NAME, options);
    if (!job.takesAllTypes()) {
      throw new IllegalArgumentException(
          "An erasure takes all of a tenant, so its options must name no types");
    }
    return new TenantErasure(job, TenantRows.idOf(tenant)).run();
  }

  private Op<Long> run() {
    SharedScan first = new SharedScan(job, SavedPlaces.always(job, prefix + "values"));
    SharedScan second = new SharedScan(job, SavedPlaces.always(job, prefix + "rest"));
    return scan(first, "Delete the values", values::deleteChildless)
        .then(
            done ->
                first.sawWholeTable() && !sawTenant
                    ? Op.NOTHING
                    : scan(
                        second,
                        "Sweep the other rows",
                        rows -> values.deleteAll(rows).then(deleted -> sweep(rows))))
        // The second scan alone would erase all, so a place of the first that outlives it hides
        // nothing.
        .then(done -> second.clearOwn())
        .then(done -> first.clearOwn())
        // Callers take 0 to mean that nothing is left, which only scans from the start can show.
        .then(
            done ->
                job.changed() == 0 && (first.wasResumed() || second.wasResumed())
                    ? run()
                    : Op.done(job.changed()));
  }

  /** One segment at a time, since a tenant's values share their parents. */
  private Op<Op.Nothing> scan(
      SharedScan share,
      String step,
      Function<List<Map<String, AttributeValue>>, Op<Op.Nothing>> work) {
    job.begin(step);
    return share.run(
        1,
        page -> {
          List<Map<String, AttributeValue>> rows =
              page.rows().stream().filter(this::isTenants).toList();
          sawTenant |= !rows.isEmpty();
          return work.apply(rows).map(done -> true);
        });
  }

  private boolean isTenants(Map<String, AttributeValue> row) {
    Schema schema = session.schema();
    RowKey key = schema.keyOf(row);
    String owner = schema.tenants().prefixOf(key);
    if (owner != null) {
      return owner.equals(prefix);
    }
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    if (kind == null) {
      // Without a label, the prefix can also begin the keys of our own rows, or of a newer shared
      // type.
      return handMadePrefixes.stream().anyMatch(key.partition()::startsWith)
          && !Bookkeeping.isOurs(key.partition())
          && Binding.stampOf(row) == null;
    }
    return kind.row().role() == RowLayout.Role.GUARD
        && schema.keysIn(row.get(Bookkeeping.OWNER)).stream()
            .map(schema.tenants()::prefixOf)
            .anyMatch(prefix::equals);
  }

  private Op<Op.Nothing> sweep(List<Map<String, AttributeValue>> rows) {
    return Op.<Map<String, AttributeValue>, Boolean>each(
            rows,
            session.options().parallelism(),
            row ->
                SingleRow.write(
                    session,
                    NAME,
                    session.schema().keyOf(row),
                    write ->
                        write
                            .delete()
                            .require(Expr.has(session.schema().partitionKey()))
                            // Another tenant may have taken a guard since it was read.
                            .require(Expr.is(Bookkeeping.OWNER, row.get(Bookkeeping.OWNER)))))
        .then(
            removed -> {
              job.countChanged(Collections.frequency(removed, true));
              return Op.NOTHING;
            });
  }
}
