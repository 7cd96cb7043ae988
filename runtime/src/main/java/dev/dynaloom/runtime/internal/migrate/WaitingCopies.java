package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Backlogs;
import dev.dynaloom.runtime.internal.write.NodeWork;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The eventual copies that a consumer had to leave while their listings were incomplete, or did not
 * take for eventual.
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
                        .map(session.layout()::type)
                        .flatMap(
                            type ->
                                type.references().stream()
                                    .filter(reference -> mayWait(session, type, reference)))
                        .map(Reference::node)
                        .collect(Collectors.toSet())));
  }

  /**
   * Before, so that few copies are stale once the types count as complete; and after, for those.
   */
  Op<Op.Nothing> fixAndComplete(Set<String> types) {
    return fix()
        .then(fixed -> job.session().backfills().completePass(job.name(), types, nodes))
        .then(recorded -> fixLast());
  }

  /**
   * The record names the nodes until this has ended, so a run that is killed comes back to them.
   */
  Op<Op.Nothing> fixLast() {
    return fix().then(fixed -> job.session().backfills().endWaiting(job.name(), nodes));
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
    return !Backlogs.openAt(node, row).isEmpty()
        ? new NodeWork(job.session(), node, node.idOf(row), job.name()).fixCopies().discard()
        : Op.NOTHING;
  }

  private static boolean mayWait(Session session, TypeLayout type, Reference reference) {
    return reference.copies().stream()
            .map(Reference.Copy::attribute)
            .anyMatch(type.having(TypeLayout.Trait.SWITCHED_COPY)::contains)
        || (reference.eventual()
            && reference.listing() != null
            && !session.backfills().isComplete(reference.listingIn(session.layout()).since()));
  }
}
