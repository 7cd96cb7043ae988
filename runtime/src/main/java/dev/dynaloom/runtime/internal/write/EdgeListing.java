package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.Feed;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Lists the values that refer to a node. The answer may lag, so it goes by their main rows, and
 * callers check counts.
 */
record EdgeListing(Session session, String name, ValueWrite node) {

  /** Some values of one relation, with their main rows as they have just been read. */
  record Found(
      Relation at, List<ValueWrite> values, Map<RowKey, Map<String, AttributeValue>> rows) {
    Map<String, AttributeValue> rowOf(ValueWrite value) {
      return Objects.requireNonNull(rows.get(value.key()));
    }

    /** How many of them the node counts. */
    long counted() {
      return values.stream()
          .filter(value -> Binding.isCounted(at.reference(), rowOf(value)))
          .count();
    }

    Found only(List<ValueWrite> some) {
      return new Found(
          at, some, some.stream().collect(Collectors.toMap(ValueWrite::key, this::rowOf)));
    }
  }

  Op<Found> all(Relation at) {
    return selection(at).rows().then(rows -> confirm(at, rows));
  }

  /**
   * Hands over the values a few at a time, so that a node may have any number, and adds up what the
   * visitor gives.
   */
  Op<Long> visit(List<Relation> relations, Function<Found, Op<Long>> visitor) {
    return sum(relations, at -> drain(at, Feed.of(selection(at)), visitor, 0));
  }

  /**
   * As many values as surely fit a transaction, and the cursor after them unless they are the last.
   */
  Op<Map.Entry<Found, Optional<String>>> page(Relation at, @Nullable String cursor) {
    return selection(at)
        .page(perTransaction(at), cursor)
        .then(page -> confirm(at, page.items()).map(found -> Map.entry(found, page.cursor())));
  }

  /** A listing that is short is waited for, unless only a migration can make it whole. */
  Op<Op.Nothing> requireBackfilled(Relation at) {
    PatternLayout pattern = pattern(at);
    // The last stand-in has the oldest keys.
    PatternLayout oldest = pattern.standIns().stream().reduce(pattern, (newer, older) -> older);
    return session.backfills().require(name, oldest.since());
  }

  /**
   * Works on as many values as surely fit a transaction, or singly if they are too large. One after
   * another, since they all write to one node.
   */
  Op<Long> inTransactions(Found found, Function<Found, Op<Long>> work) {
    return sum(
        RowReads.chunks(found.values(), perTransaction(found.at())),
        chunk ->
            work.apply(found.only(chunk))
                .recover(
                    failure -> {
                      if (!(failure instanceof TooLargeException) || chunk.size() == 1) {
                        throw failure;
                      }
                      return sum(chunk, value -> work.apply(found.only(List.of(value))));
                    }));
  }

  private Op<Long> drain(Relation at, Feed feed, Function<Found, Op<Long>> visitor, long total) {
    return feed.next()
        .then(
            rows ->
                rows.isEmpty()
                    ? Op.done(total)
                    : sum(
                            RowReads.chunks(
                                rows, Batching.TRANSACTIONS_PER_READ * perTransaction(at)),
                            some -> confirm(at, some).then(visitor))
                        .then(more -> drain(at, feed, visitor, total + more)));
  }

  private Op<Found> confirm(Relation at, List<Map<String, AttributeValue>> listed) {
    Binding child = session.schema().binding(at.child().name());
    Map<RowKey, ValueWrite> values = new LinkedHashMap<>();
    listed.stream()
        .map(row -> ValueWrite.of(child, child.idOf(row)))
        .forEach(value -> values.put(value.key(), value));
    return RowReads.consistent(session, name, values.keySet())
        .map(
            rows ->
                new Found(
                    at,
                    values.values().stream()
                        .filter(
                            value ->
                                rows.containsKey(value.key())
                                    && Tie.names(
                                        session.schema(), at, rows.get(value.key()), node.key()))
                        .toList(),
                    rows));
  }

  private int perTransaction(Relation at) {
    return Batching.valuesPerTransaction(at.child());
  }

  static <T> Op<Long> sum(List<T> inputs, Function<T, Op<Long>> work) {
    return Op.<T, Long>each(inputs, 1, work)
        .map(numbers -> numbers.stream().mapToLong(Long::longValue).sum());
  }

  private PatternLayout pattern(Relation at) {
    return at.reference().listingIn(session.layout());
  }

  private Selection selection(Relation at) {
    session
        .guard()
        .requireOwn(
            name + ", which must list each " + at.child().name() + ",", node.type(), at.child());
    PatternLayout pattern = pattern(at);
    Values end = SdkForm.INSTANCE.values(session.schema().asReferred(at.reference(), node.id()));

    // The counts, not a finished backfill, say whether the listing is whole.
    return Selection.of(session, pattern, end)
        .with(options -> options.withBestConsistency().withIncompleteAllowed());
  }
}
