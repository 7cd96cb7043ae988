package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Looks at a node's edges before it is marked, so that a deletion which must fail changes nothing.
 */
record UnlinkCheck(
    Session session, String name, ValueWrite node, Map<String, AttributeValue> stored) {
  Op<?> run() {
    List<Relation> listed =
        node.binding().counters().stream()
            .filter(
                at -> at.reference().listing() != null && !at.child().appendOnly() && count(at) > 0)
            .toList();
    return Op.<Relation, Op.Nothing>each(listed, 1, this::check);
  }

  /** A listing that is short is waited for later, unless only a migration can make it whole. */
  private Op<Op.Nothing> check(Relation at) {
    PatternLayout listing =
        session.layout().pattern(Objects.requireNonNull(at.reference().listing()));
    return EdgeListing.visit(session, List.of(at), node.id(), this::countWritable)
        .then(
            found ->
                found >= count(at)
                    ? Op.NOTHING
                    : session.backfills().require(name, listing.since()));
  }

  private Op<Long> countWritable(List<ValueWrite> edges) {
    return RowReads.consistent(session, name, edges.stream().map(ValueWrite::key).toList())
        .map(
            rows -> {
              // It throws what the unlink would, as for an edge that only newer code may write.
              edges.forEach(
                  edge ->
                      new Transition(
                          session,
                          edge.with(Step.of(Write.Kind.DELETE, edge.id())),
                          rows.get(edge.key()),
                          0));
              return rows.values().stream().filter(edges.get(0).binding()::isCounted).count();
            });
  }

  private long count(Relation at) {
    return AttributeValues.count(stored, at.counter());
  }
}
