package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.CopyFixes;
import dev.dynaloom.runtime.internal.write.NodeWork;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The eventual copies that the consumer had to leave while their listings were incomplete.
 *
 * @param nodes the types whose rows may have some waiting
 */
record WaitingCopies(Job job, Set<String> nodes) {

  /** Must be asked before these types are recorded as complete. */
  static Op<WaitingCopies> of(Job job, Set<String> types) {
    Session session = job.session();
    return session
        .backfills()
        .read(job.name())
        .map(
            record ->
                new WaitingCopies(
                    job,
                    types.stream()
                        .flatMap(type -> session.layout().type(type).references().stream())
                        .filter(reference -> reference.eventual() && reference.listing() != null)
                        .filter(
                            reference ->
                                !session
                                    .backfills()
                                    .isComplete(reference.listingIn(session.layout()).since()))
                        .map(Reference::node)
                        .collect(Collectors.toSet())));
  }

  /**
   * Before, since only then does a run that is killed come back to them; and after, for the last.
   */
  Op<Op.Nothing> fixAround(Supplier<Op<Op.Nothing>> completion) {
    return fix().then(fixed -> completion.get()).then(recorded -> fix());
  }

  private Op<Op.Nothing> fix() {
    return nodes.isEmpty()
        ? Op.NOTHING
        : job.everyPageInTurn(
            page ->
                Op.<Map<String, AttributeValue>, Op.Nothing>each(page.rows(), 1, this::fix)
                    .discard());
  }

  private Op<Op.Nothing> fix(Map<String, AttributeValue> row) {
    Schema schema = job.session().schema();
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    if (kind == null || !nodes.contains(kind.type().name())) {
      return Op.NOTHING;
    }
    Binding node = schema.binding(kind.type().name());
    return CopyFixes.wakesTheConsumer(node, row)
        ? new NodeWork(job.session(), node, node.idOf(row), job.name()).fixCopies()
        : Op.NOTHING;
  }
}
