package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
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
import dev.dynaloom.runtime.internal.write.SingleRow;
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
                        .require(Expr.is(Bookkeeping.LAYOUT, row.get(Bookkeeping.LAYOUT)))));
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
    return kind != null
            && types.contains(kind.type().name())
            && stamp != null
            && stamp.revision() > kind.type().stamp().revision()
        ? AttributeValues.string(kind.type().stamp().toString())
        : null;
  }
}
