package dev.dynaloom.runtime.internal.migrate;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Backlog;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.internal.audit.FindingLog;
import dev.dynaloom.runtime.internal.audit.Findings;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Backfills;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.write.Backlogs;
import dev.dynaloom.runtime.internal.write.CopyFixes;
import dev.dynaloom.runtime.internal.write.NodeWork;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The eventual copies that a consumer had to leave while their listings were incomplete, or did not
 * take for eventual. Only those of the types being completed can be listed.
 */
final class WaitingCopies {
  private final Job job;
  private final Backfills backfills;

  private final FindingLog findings = new FindingLog();

  WaitingCopies(Job job) {
    this.job = job;
    this.backfills = job.session().backfills();
  }

  /**
   * Records these types as complete. It fixes copies before that, so that few are stale then, and
   * after, for those that the consumer has left meanwhile.
   */
  Op<Op.Nothing> fixAroundCompleting(Set<String> types) {
    return backfills
        .read(job.name())
        .map(record -> BackfillPass.those(types, type -> record.isWaiting(type) || mayWait(type)))
        .then(
            copiers ->
                fix(copiers, (type, foundAgainByTheLastScan) -> {})
                    .then(fixed -> backfills.completePass(job.name(), types, copiers))
                    .then(recorded -> fixLast(copiers)));
  }

  /** The last scan needs no other worker, so any run can make up for one that was killed. */
  Op<Op.Nothing> fixLast(Set<String> copiers) {
    Set<String> settled = new TreeSet<>(copiers);
    return fix(
            copiers,
            (type, finding) -> {
              settled.remove(type);
              findings.add(finding);
            })
        .then(fixed -> backfills.endWaiting(job.name(), settled));
  }

  /** The result of a run that has also made these scans. */
  MigrationResult addedTo(MigrationResult result) {
    if (findings.list().isEmpty()) {
      return result;
    }
    findings.addAll(result.unresolved());
    return new MigrationResult(
        MigrationResult.Status.UNRESOLVED, job.seen(), job.changed(), findings.list());
  }

  private Op<Op.Nothing> fix(Set<String> copiers, BiConsumer<String, Finding> onRefusal) {
    return copiers.isEmpty()
        ? Op.NOTHING
        : job.everyPageInTurn(
            page ->
                Op.<Map<String, AttributeValue>, Op.Nothing>each(
                        page.rows(), 1, row -> fix(row, copiers, onRefusal))
                    .discard());
  }

  private Op<Op.Nothing> fix(
      Map<String, AttributeValue> row, Set<String> copiers, BiConsumer<String, Finding> onRefusal) {
    Schema schema = job.session().schema();
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    if (kind == null || kind.row().role() != RowLayout.Role.MAIN) {
      return Op.NOTHING;
    }
    Binding node = schema.binding(kind.type().name());
    List<Backlog> open =
        Backlogs.openAt(node, row).stream()
            .filter(backlog -> !backlog.isShared() && copiers.contains(copierOf(backlog)))
            .toList();
    return Op.<Backlog, Op.Nothing>each(open, 1, backlog -> fix(node, row, backlog, onRefusal))
        .discard();
  }

  private Op<Op.Nothing> fix(
      Binding node,
      Map<String, AttributeValue> row,
      Backlog backlog,
      BiConsumer<String, Finding> onRefusal) {
    return new NodeWork(job.session(), node, node.idOf(row), job.name())
        .fixCopies(backlog::equals)
        .discard()
        .recover(
            failure -> {
              if (!CopyFixes.isForGood(failure)) {
                throw failure;
              }
              onRefusal.accept(
                  copierOf(backlog),
                  Findings.at(
                      node,
                      job.session().schema().keyOf(row),
                      Finding.Kind.STALE_COPY,
                      "One of its %s items cannot take its copies: %s"
                          .formatted(copierOf(backlog), failure.getMessage())));
              return Op.NOTHING;
            });
  }

  private static String copierOf(Backlog backlog) {
    return backlog.relations().get(0).child().name();
  }

  /** Must be asked before the type is recorded as complete. */
  private boolean mayWait(String name) {
    TypeLayout type = job.session().layout().type(name);
    return type.references().stream().anyMatch(reference -> mayWait(type, reference));
  }

  private boolean mayWait(TypeLayout type, Reference reference) {
    return reference.copies().stream()
            .map(Reference.Copy::attribute)
            .anyMatch(type.having(TypeLayout.Trait.SWITCHED_COPY)::contains)
        || (reference.eventual()
            && reference.listing() != null
            && !backfills.isComplete(reference.listingIn(job.session().layout()).since()));
  }
}
