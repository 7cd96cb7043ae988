package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Plans a node's update together with the fixes of some edges' copies, and sends nothing. It fails
 * as the real fixes would, since the same planner makes both.
 */
final class CopyRehearsal {
  private final Session session;
  private final String name;
  private final ValueWrite update;

  /** Ends a commit before its request. */
  private static final class Planned extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final long counted;

    Planned(long counted) {
      super(null, null, false, false);
      this.counted = counted;
    }
  }

  CopyRehearsal(Session session, String name, ValueWrite update) {
    this.session = session;
    this.name = name;
    this.update = update;
  }

  /** Rehearses every edge that copies from the node, and gives how many of its counted ones. */
  Op<Long> run(List<Relation> copiers) {
    return EdgeListing.visit(
        session, copiers, update.id(), edges -> EdgeListing.perTransaction(edges, this::rehearse));
  }

  private Op<Long> rehearse(List<ValueWrite> edges) {
    Commit commit = new Commit(session, name).add(update).leavingCopies();
    edges.forEach(edge -> commit.add(edge.refreshing(update.key())));
    return commit
        .add(RowEdit.reading(List.of(update.key()), (known, writes) -> stop(edges, known, writes)))
        .run()
        .then(
            sent -> {
              throw new IllegalStateException("A rehearsal was sent");
            },
            failure -> {
              if (!(failure instanceof Planned planned)) {
                throw failure;
              }
              return Op.done(planned.counted);
            });
  }

  private void stop(List<ValueWrite> edges, KnownRows known, WriteSet writes) {
    writes.checkEachRow();
    WriteSet.checkTotals(writes.all(), "");
    long counted = 0;
    for (ValueWrite edge : edges) {
      Map<String, AttributeValue> row = known.get(edge.key());
      counted += row != null && edge.binding().isCounted(row) ? 1 : 0;
    }
    throw new Planned(counted);
  }
}
