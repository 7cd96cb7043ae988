package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.ItemException;
import dev.dynaloom.runtime.LimitExceededException;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.NodeWork;
import dev.dynaloom.runtime.internal.write.RowEdit;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Puts one damaged row right, through the same commits as any write, so live writers are safe. */
final class Mender {
  private final Session session;
  private final String name;
  private final Inspector inspector;
  private final boolean unlinksDangling;

  Mender(Session session, String name, boolean unlinksDangling) {
    this.session = session;
    this.name = name;
    this.inspector = new Inspector(session, name);
    this.unlinksDangling = unlinksDangling;
  }

  /** Returns what is left of the damage. */
  Op<Optional<Inspector.Damage>> mend(Inspector.Damage damage) {
    return Op.defer(() -> damage.at().isMain() ? mendValue(damage) : removeOrphan(damage))
        .then(
            mended ->
                mended
                    ? Op.done(Optional.<Inspector.Damage>empty())
                    : inspector.confirm(damage.at()),
            failure -> {
              if (!(failure instanceof ItemException
                  || failure instanceof LimitExceededException
                  || failure instanceof KeyException)) {
                throw failure;
              }
              return inspector.confirm(damage.at());
            });
  }

  /** Finishes an interrupted call. It needs the node's counts to be right. */
  Op<Op.Nothing> finish(Inspection node) {
    NodeWork work = new NodeWork(session, node.binding(), node.binding().idOf(node.row()), name);
    return work.finishDeleting().then(done -> work.fixCopies());
  }

  private Op<Boolean> mendValue(Inspector.Damage damage) {
    Inspection at = damage.at();
    Set<Finding.Kind> kinds =
        damage.findings().stream().map(Finding::kind).collect(Collectors.toSet());
    if (kinds.contains(Finding.Kind.DANGLING_EDGE)) {
      return unlinksDangling && Ends.isCounted(at.row()) ? unlink(at) : Op.done(false);
    }
    boolean leavesSome =
        kinds.removeAll(Set.of(Finding.Kind.UNREADABLE, Finding.Kind.UNFINISHED_WORK));
    if (kinds.isEmpty()) {
      return Op.done(false);
    }
    Map<String, AttributeValue> id = new HashMap<>(at.binding().complete(at.row()));
    id.keySet().retainAll(at.binding().type().id());
    return new Commit(session, name)
        .add(at.binding(), Step.of(Step.Kind.REWRITE, id))
        .run()
        .map(done -> !leavesSome);
  }

  /** Only while a node is still missing: one created since makes the edge whole again. */
  private Op<Boolean> unlink(Inspection edge) {
    Map<String, AttributeValue> id = edge.binding().idOf(edge.row());
    List<RowKey> nodes =
        Ends.of(edge.binding().type()).stream()
            .map(end -> Ends.nodeKey(session.schema(), end, id))
            .toList();
    RowEdit whileDangling =
        RowEdit.reading(
            nodes,
            (known, writes) -> {
              if (nodes.stream().allMatch(node -> known.get(node) != null)) {
                throw new ConditionFailedException(
                    edge.binding().mapping().readKey(id), "The edge no longer dangles");
              }
            });
    return new Commit(session, name)
        .add(edge.binding(), Step.of(Step.Kind.DELETE, id))
        .add(whileDangling)
        .run()
        .map(done -> true);
  }

  /** A row with hand-made keys may be another program's only record of a link, so it stays. */
  private Op<Boolean> removeOrphan(Inspector.Damage damage) {
    Inspection orphan = damage.at();
    boolean ours =
        Bookkeeping.isOurs(orphan.key().partition()) || !orphan.binding().hasHandMadeKeys();
    if (!ours || damage.findings().get(0).kind() != Finding.Kind.ORPHANED_ROW) {
      return Op.done(false);
    }
    RowKey owner = orphan.owner();
    AttributeValue claimant = orphan.row().get(Bookkeeping.OWNER);
    RowEdit removal =
        RowEdit.reading(
            List.of(owner, orphan.key()),
            (known, writes) -> {
              Map<String, AttributeValue> row = known.get(orphan.key());
              Map<String, AttributeValue> main = known.get(owner);
              if (row != null
                  && Comparisons.same(claimant, row.get(Bookkeeping.OWNER))
                  && !orphan.findings(main == null ? Map.of() : Map.of(owner, main)).isEmpty()) {
                writes
                    .row(orphan.key(), orphan.key()::toString)
                    .delete()
                    .require(Expr.is(Bookkeeping.OWNER, claimant));
                writes.row(owner, owner::toString).requireUnchanged(session.schema(), main);
              }
            });
    return new Commit(session, name).add(removal).run().map(done -> true);
  }
}
