package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.NodeWork;
import dev.dynaloom.runtime.internal.write.RowEdit;
import dev.dynaloom.runtime.internal.write.SingleRow;
import dev.dynaloom.runtime.internal.write.Step;
import dev.dynaloom.runtime.internal.write.VersionUpgrade;
import dev.dynaloom.runtime.internal.write.WriteSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Puts one damaged row right, through the same commits as any write, so live writers are safe. */
final class RowRepair {
  private static final int ROWS_AT_ONCE = 4;

  private final Session session;
  private final String name;
  private final boolean isRepair;
  private final int parallelism;

  private RowRepair(Session session, String name, boolean isRepair) {
    // Neighbouring rows often share a node, and transactions on one item conflict.
    this.parallelism = Math.min(session.options().parallelism(), ROWS_AT_ONCE);
    this.session = TableScan.limited(session, session.options().parallelism() / parallelism);
    this.name = name;
    this.isRepair = isRepair;
  }

  /** Also unlinks dangling edges. */
  static RowRepair forRepair(Session session, String name) {
    return new RowRepair(session, name, true);
  }

  /** Also stores anew the outdated fields that its own revision wrote. */
  static RowRepair forBackfill(Session session, String name) {
    return new RowRepair(session, name, false);
  }

  /** How many rows to mend at once. */
  int parallelism() {
    return parallelism;
  }

  /** Returns whether the row is sure to be right now. */
  Op<Boolean> mend(DamagedRow damage) {
    if (damage.row().isHistory() || damage.row().isUpgradedInPlace()) {
      return mendInPlace(damage);
    }
    return damage.row().isMain() ? mendValue(damage) : removeOrphan(damage);
  }

  /** Finishes the node's interrupted call. Other damage may be left. */
  Op<Boolean> finish(DamagedRow damage) {
    NodeWork work = new NodeWork(session, damage.row().binding(), damage.row().id(), name);
    return work.finishDeleting().then(done -> work.fixCopies()).map(done -> false);
  }

  private Op<Boolean> mendValue(DamagedRow damage) {
    AuditedRow row = damage.row();
    if (!damage.has(Finding.Kind.DANGLING_EDGE)) {
      return rewrite(damage);
    }
    // A child is the user's data, whatever has become of its parent.
    boolean isLink = row.binding().type().ends().stream().anyMatch(Reference::isCounted);
    if (!isRepair || (isLink && !row.isStamped())) {
      return Op.done(false);
    }
    return !isLink
        ? rewrite(damage)
        : unlink(row)
            .then(
                Op::done,
                failure -> {
                  if (!(failure instanceof EndsExist)) {
                    throw failure;
                  }
                  return rewrite(damage);
                });
  }

  private Op<Boolean> rewrite(DamagedRow damage) {
    AuditedRow row = damage.row();
    // A mirror may hold the only good copy of an unreadable value. But a missing copy of a node's
    // field also makes a value unreadable, and a rewrite fills that in.
    if (damage.has(Finding.Kind.UNREADABLE) && !damage.has(Finding.Kind.STALE_COPY)) {
      return Op.done(false);
    }
    Optional<Step> storingAnew =
        storesAnew(damage)
            ? row.outdatedFields()
                .filter(fields -> fields.obstacle() == null)
                .map(fields -> fields.rewrite(row.id()))
            : Optional.empty();
    if (storingAnew.isEmpty() && !damage.needsRewrite()) {
      return Op.done(false);
    }
    Step step = storingAnew.orElse(Step.of(Write.Kind.REWRITE, row.id()));
    return commit(row, step)
        .then(
            done -> Op.done(damage.needsOnlyRewrite()),
            failure -> {
              if (!(failure instanceof UniqueViolationException)) {
                throw failure;
              }
              // Only the user can end a duplicate. Queries must find the value meanwhile.
              return commit(row, step.yielding()).map(done -> false);
            });
  }

  private Op<Op.Nothing> commit(AuditedRow row, Step step) {
    return new Commit(session, name).add(row.binding(), step).run();
  }

  private Op<Boolean> mendInPlace(DamagedRow damage) {
    AuditedRow row = damage.row();
    boolean upgrades = row.isUpgradedInPlace() && !damage.has(Finding.Kind.UNREADABLE);
    return (row.isHistory() && !row.retired().isEmpty() ? removeRetired(row) : Op.done(true))
        .then(
            removed ->
                upgrades
                    ? VersionUpgrade.run(session, name, row.binding(), row.attributes())
                    : Op.done(removed))
        .then(written -> written && storesAnew(damage) ? storeDraftAnew(row) : Op.done(written))
        .map(written -> written && damage.needsOnlyRewrite());
  }

  private boolean storesAnew(DamagedRow damage) {
    return damage.has(Finding.Kind.OUTDATED_VALUE) && (damage.row().isOlder() || !isRepair);
  }

  private Op<Boolean> storeDraftAnew(AuditedRow draft) {
    List<Change> changes = draft.outdatedInDraft().orElseThrow().rewrite(draft.id()).changes();
    return SingleRow.write(
        session,
        name,
        draft.key(),
        row -> {
          row.requireUnchanged(session.schema(), draft.attributes());
          changes.forEach(row::change);
          // An edit that has read the old name must start again.
          row.change(new Change.Assign(Bookkeeping.REV, AttributeValues.string(WriteSet.newRev())));
        });
  }

  private Op<Boolean> removeRetired(AuditedRow version) {
    return SingleRow.write(
        session,
        name,
        version.key(),
        row -> {
          row.require(Expr.has(session.schema().partitionKey()));
          version.retired().forEach(attribute -> row.change(new Change.Assign(attribute, null)));
        });
  }

  /** Only while a node is still missing: one created since makes the edge whole again. */
  private Op<Boolean> unlink(AuditedRow edge) {
    if (edge.binding().type().appendOnly()) {
      return Op.done(false);
    }
    Map<String, AttributeValue> id = edge.id();
    List<RowKey> nodes =
        edge.binding().type().ends().stream()
            .map(end -> session.schema().nodeKey(end, id))
            .toList();
    RowEdit whileDangling =
        RowEdit.reading(
            nodes,
            (known, writes) -> {
              if (nodes.stream().allMatch(node -> known.get(node) != null)) {
                throw new EndsExist();
              }
            });
    return new Commit(session, name)
        .add(edge.binding(), Step.of(Write.Kind.DELETE, id))
        .add(whileDangling)
        .run()
        .map(done -> true);
  }

  /** A row with hand-made keys may be another program's only record of a link, so it stays. */
  private Op<Boolean> removeOrphan(DamagedRow damage) {
    AuditedRow orphan = damage.row();
    boolean ours =
        Bookkeeping.isOurs(orphan.key().partition()) || !orphan.binding().hasHandMadeKeys();
    if (!ours || !damage.has(Finding.Kind.ORPHANED_ROW)) {
      return Op.done(false);
    }
    RowKey owner = orphan.owner();
    AttributeValue claimant = orphan.attributes().get(Bookkeeping.OWNER);
    RowEdit removal =
        RowEdit.reading(
            List.of(owner, orphan.key()),
            (known, writes) -> {
              Map<String, AttributeValue> row = known.get(orphan.key());
              Map<String, AttributeValue> main = known.get(owner);
              if (row != null
                  && Comparisons.same(claimant, row.get(Bookkeeping.OWNER))
                  && !RowCheck.findings(orphan, main == null ? Map.of() : Map.of(owner, main))
                      .isEmpty()) {
                writes
                    .row(orphan.key(), orphan.key()::toString)
                    .delete()
                    .require(Expr.is(Bookkeeping.OWNER, claimant));
                writes.row(owner, owner::toString).requireUnchanged(session.schema(), main);
              }
            });
    return new Commit(session, name).add(removal).run().map(done -> true);
  }

  /** The link is not to be deleted: its node is back, or it is a parent that is missing. */
  private static final class EndsExist extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
