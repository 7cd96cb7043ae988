package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.audit.TableAudit;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.SingleRow;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Undoes what the code of a reverted lock left in the table, where checking a row by its content
 * does not.
 */
final class RevertedLayouts {
  private final Job job;
  private final Session session;
  private final Set<String> types;

  RevertedLayouts(Job job, Set<String> types) {
    this.job = job;
    this.session = job.session();
    this.types = types;
  }

  /**
   * A stamp from a revision that this code's lock never reached would shut this code out for good.
   * The new one claims no more than the backfill is about to make true.
   */
  Op<?> restamp(TableScan.Page page, int parallelism) {
    return Op.<Map<String, AttributeValue>, Boolean>each(
            page.rows().stream().filter(row -> ownStampBelow(row) != null).toList(),
            parallelism,
            row ->
                SingleRow.write(
                    session,
                    MigrationPlanner.NAME,
                    session.schema().keyOf(row),
                    write ->
                        write
                            .change(new Change.Assign(Bookkeeping.LAYOUT, ownStampBelow(row)))
                            .require(Expr.is(Bookkeeping.LAYOUT, row.get(Bookkeeping.LAYOUT)))))
        .then(
            restamped ->
                Op.<Map<String, AttributeValue>, Op.Nothing>each(page.rows(), 1, this::addOldForm));
  }

  /**
   * A row of code that has finished an upgrade is taken over by a write, which stores both forms.
   */
  private Op<Op.Nothing> addOldForm(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null
        || kind.row().role() != RowLayout.Role.MAIN
        || !types.contains(kind.type().name())
        || !isOfFinishedCode(kind.type(), row)) {
      return Op.NOTHING;
    }
    Binding binding = session.schema().binding(kind.type().name());
    return new Commit(session, MigrationPlanner.NAME)
        .add(binding, Step.of(Write.Kind.REWRITE, binding.idOf(row)).yielding())
        .run();
  }

  /**
   * A link's stamp says whether its nodes count it, which another layout's stamp cannot. Returns
   * the nodes that were too busy to be counted.
   */
  Op<List<Finding>> recountEdges(Set<String> completing) {
    boolean counted =
        types.stream()
            .filter(completing::contains)
            .flatMap(type -> session.layout().type(type).references().stream())
            .anyMatch(Reference::isCounted);
    if (counted) {
      return TableAudit.recount(job);
    }
    // A lock that was reverted before its migration left no record. That is too rare for a busy
    // node to hold up every migration that begins to count.
    return session
        .backfills()
        .read(MigrationPlanner.NAME)
        .then(
            record ->
                Collections.disjoint(record.newlyCounted(), completing)
                    ? Op.done(List.<Finding>of())
                    : TableAudit.recount(job).map(busy -> List.<Finding>of()));
  }

  /** The other layout's consumer may have kept an aggregate otherwise, or not at all. */
  boolean hasAggregates(String type) {
    return types.contains(type)
        && !session.layout().aggregatesOver(session.layout().type(type)).isEmpty();
  }

  private @Nullable AttributeValue ownStampBelow(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    Stamp stamp = Binding.stampOf(row);
    if (kind == null || !types.contains(kind.type().name()) || stamp == null) {
      return null;
    }
    Stamp own = kind.type().stamp();
    if (stamp.revision() <= own.revision()) {
      return null;
    }
    if (!isOfFinishedCode(kind.type(), row)) {
      return AttributeValues.string(own.toString());
    }
    // Its higher revision is the only sign that its new form is not to be made from the old.
    return stamp.floor() > own.revision()
        ? AttributeValues.string(new Stamp(stamp.revision(), own.revision()).toString())
        : null;
  }

  private boolean isOfFinishedCode(TypeLayout type, Map<String, AttributeValue> row) {
    return type.upgrades().stream().anyMatch(upgrade -> !row.containsKey(upgrade.digest()))
        && !session.schema().binding(type.name()).upgrades().isBehind(row);
  }
}
