package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Looks at a node's edges before it is marked, so that a deletion which must fail changes nothing.
 */
record UnlinkCheck(
    Session session, String name, ValueWrite node, Map<String, AttributeValue> stored) {
  Op<?> run(Predicate<Relation> isUnlinked) {
    List<Relation> listed =
        node.binding().counters().stream()
            .filter(at -> isUnlinked.test(at) && at.reference().listing() != null && count(at) > 0)
            .toList();
    return Op.<Relation, Op.Nothing>each(listed, 1, this::check);
  }

  private Op<Op.Nothing> check(Relation at) {
    EdgeListing listing = new EdgeListing(session, name, node);
    return listing
        .visit(List.of(at), this::countWritable)
        .then(found -> found >= count(at) ? Op.NOTHING : listing.requireBackfilled(at));
  }

  private Op<Long> countWritable(EdgeListing.Found found) {
    // It throws what the unlink would, as for an edge that only newer code may write.
    found
        .values()
        .forEach(
            edge ->
                new Transition(
                    session,
                    edge.with(Step.of(Write.Kind.DELETE, edge.id())),
                    found.rowOf(edge),
                    0));
    return Op.done(found.counted());
  }

  private long count(Relation at) {
    return AttributeValues.count(stored, at.counter());
  }
}
