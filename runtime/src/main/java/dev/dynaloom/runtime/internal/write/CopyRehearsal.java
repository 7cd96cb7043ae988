package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;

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

    Planned() {
      super(null, null, false, false);
    }
  }

  CopyRehearsal(Session session, String name, ValueWrite update) {
    this.session = session;
    this.name = name;
    this.update = update;
  }

  /** Rehearses every edge that copies from the node, and gives how many of its counted ones. */
  Op<Long> run(List<Relation> copiers) {
    EdgeListing listing = new EdgeListing(session, name, update);
    return listing.visit(copiers, found -> listing.inTransactions(found, this::rehearse));
  }

  private Op<Long> rehearse(EdgeListing.Found found) {
    Commit commit = new Commit(session, name).add(update).knowing(found.rows()).leavingCopies();
    found.values().stream()
        .filter(edge -> !edge.key().equals(update.key()))
        .forEach(edge -> commit.add(edge.refreshing(update.key())));
    return commit
        .add(RowEdit.reading(List.of(update.key()), (known, writes) -> stop(writes)))
        .run()
        .then(
            sent -> {
              throw new IllegalStateException("A rehearsal was sent");
            },
            failure -> {
              if (!(failure instanceof Planned)) {
                throw failure;
              }
              return Op.done(found.counted());
            });
  }

  /** The node's lookup rows and guards are written with its update, and not with the fixes. */
  private void stop(WriteSet writes) {
    writes.checkEachRow();
    String node = update.describe();
    WriteSet.checkTotals(
        writes.all().stream().filter(row -> row.owner().equals(node)).toList(), "");
    WriteSet.checkTotals(
        writes.all().stream()
            .filter(row -> row.key().equals(update.key()) || !row.owner().equals(node))
            .toList(),
        "");
    throw new Planned();
  }
}
