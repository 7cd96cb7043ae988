package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.Feed;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Lists the edges at one end of which a node stands. The answer may lag, so callers check counts.
 */
final class EdgeListing {
  private static final int TRANSACTIONS_PER_VISIT = 4;

  private EdgeListing() {}

  static Op<List<ValueWrite>> of(Session session, Relation at, Map<String, AttributeValue> nodeId) {
    return selection(session, at, nodeId).rows().map(rows -> edges(session, at, rows));
  }

  /**
   * Hands over the edges a few at a time, so that a node may have any number, and adds up what the
   * visitor gives.
   */
  static Op<Long> visit(
      Session session,
      List<Relation> ends,
      Map<String, AttributeValue> nodeId,
      Function<List<ValueWrite>, Op<Long>> visitor) {
    return sum(ends, at -> drain(session, at, Feed.of(selection(session, at, nodeId)), visitor, 0));
  }

  /**
   * Works on as many edges of one type as surely fit a transaction, or singly if they are too
   * large. One after another, since they all write to one node.
   */
  static Op<Long> perTransaction(
      List<ValueWrite> edges, Function<List<ValueWrite>, Op<Long>> work) {
    return sum(
        chunks(edges, 1),
        chunk ->
            work.apply(chunk)
                .recover(
                    failure -> {
                      if (!(failure instanceof TooLargeException) || chunk.size() == 1) {
                        throw failure;
                      }
                      return sum(chunk, edge -> work.apply(List.of(edge)));
                    }));
  }

  private static Op<Long> drain(
      Session session,
      Relation at,
      Feed feed,
      Function<List<ValueWrite>, Op<Long>> visitor,
      long total) {
    return feed.next()
        .then(
            rows ->
                rows.isEmpty()
                    ? Op.done(total)
                    : sum(chunks(edges(session, at, rows), TRANSACTIONS_PER_VISIT), visitor)
                        .then(more -> drain(session, at, feed, visitor, total + more)));
  }

  private static List<List<ValueWrite>> chunks(List<ValueWrite> edges, int transactions) {
    return edges.isEmpty()
        ? List.of()
        : RowReads.chunks(
            edges, transactions * BulkWrite.valuesPerTransaction(edges.get(0).binding()));
  }

  private static <T> Op<Long> sum(List<T> inputs, Function<T, Op<Long>> work) {
    return Op.<T, Long>each(inputs, 1, work)
        .map(numbers -> numbers.stream().mapToLong(Long::longValue).sum());
  }

  private static Selection selection(
      Session session, Relation at, Map<String, AttributeValue> nodeId) {
    PatternLayout pattern =
        session.layout().pattern(Objects.requireNonNull(at.reference().listing()));
    Values end = SdkForm.INSTANCE.values(session.schema().asReferred(at.reference(), nodeId));
    boolean consistent = session.layout().index(pattern.index()).kind() != IndexLayout.Kind.GLOBAL;
    // The counts, not a finished backfill, say whether the listing is whole.
    return Selection.of(session, pattern, end)
        .with(options -> (consistent ? options.withConsistent() : options).withIncompleteAllowed());
  }

  private static List<ValueWrite> edges(
      Session session, Relation at, List<Map<String, AttributeValue>> rows) {
    Binding edge = session.schema().binding(at.child().name());
    return rows.stream().map(row -> ValueWrite.of(edge, edge.idOf(row))).toList();
  }
}
