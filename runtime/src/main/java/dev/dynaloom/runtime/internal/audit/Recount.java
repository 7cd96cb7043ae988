package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.RowWrite;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Counts the edges of suspect nodes with a scan of their own, and may correct the nodes.
 *
 * <p>A count that is the same before and after proves nothing, as a link and an unlink may have
 * passed in between. So a correction first puts a fence on the node, which every change of its
 * counts takes down, and is written only if the fence still stands.
 */
final class Recount {
  private static final int ROUNDS = 3;

  private final Session session;
  private final String name;
  private final boolean corrects;
  private final List<Finding> wrong = Collections.synchronizedList(new ArrayList<>());

  Recount(Session session, String name, boolean corrects) {
    this.session = session;
    this.name = name;
    this.corrects = corrects;
  }

  Op<List<Finding>> of(Set<RowKey> suspects) {
    return round(suspects, 1).map(done -> List.copyOf(wrong));
  }

  private Op<Op.Nothing> round(Collection<RowKey> suspects, int round) {
    if (suspects.isEmpty()) {
      return Op.NOTHING;
    }
    AttributeValue fence = AttributeValues.string(UUID.randomUUID().toString());
    return Op.<RowKey, Op.Nothing>each(
            corrects ? suspects : List.of(),
            session.options().parallelism(),
            node -> raise(node, fence))
        .then(raised -> RowReads.consistent(session, name, suspects))
        .then(
            nodes ->
                count(nodes)
                    .then(
                        counts ->
                            Op.<RowKey, Optional<RowKey>>each(
                                nodes.keySet(),
                                session.options().parallelism(),
                                key ->
                                    settle(
                                            key,
                                            Objects.requireNonNull(nodes.get(key)),
                                            counts,
                                            fence,
                                            round)
                                        .map(
                                            settled ->
                                                settled ? Optional.empty() : Optional.of(key)))))
        .then(moving -> round(moving.stream().flatMap(Optional::stream).toList(), round + 1));
  }

  private Op<Op.Nothing> raise(RowKey node, AttributeValue fence) {
    return new Commit(session, name)
        .add(
            (known, writes) -> {
              if (!known.has(node)) {
                writes
                    .row(node, node::toString)
                    .change(new Change.Assign(Bookkeeping.FENCE, fence))
                    .require(Expr.has(session.schema().partitionKey()));
              }
            })
        .run();
  }

  private Op<Map<Tally.Counter, Long>> count(Map<RowKey, Map<String, AttributeValue>> nodes) {
    Map<Tally.Counter, Long> counts = new ConcurrentHashMap<>();
    if (nodes.isEmpty()) {
      return Op.done(counts);
    }
    return new TableScan(session, name)
        .all(
            page -> {
              page.rows()
                  .forEach(
                      row ->
                          Tally.forEachEnd(
                              session,
                              row,
                              (counter, end) -> {
                                Map<String, AttributeValue> node = nodes.get(counter.node());
                                if (node != null) {
                                  counts.merge(counter, 1L, Long::sum);
                                  if (!end.copies().isEmpty()
                                      && !Comparisons.same(
                                          node.get(Bookkeeping.COPY),
                                          row.get(Bookkeeping.copyOf(end.side())))) {
                                    counts.merge(
                                        new Tally.Counter(counter.node(), Bookkeeping.STALE),
                                        1L,
                                        Long::sum);
                                  }
                                }
                              }));
              return Op.NOTHING;
            })
        .map(done -> counts);
  }

  /** Returns false if the node's counts moved during the scan, and another round is to come. */
  private Op<Boolean> settle(
      RowKey key,
      Map<String, AttributeValue> node,
      Map<Tally.Counter, Long> counts,
      AttributeValue fence,
      int round) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(node);
    if (kind == null) {
      return Op.done(true);
    }
    Map<String, Long> actual = actualCounts(key, kind.type(), node, counts);
    List<Expr> unmoved =
        new ArrayList<>(List.of(Expr.is(Bookkeeping.COPY, node.get(Bookkeeping.COPY))));
    actual.keySet().forEach(counter -> unmoved.add(Expr.is(counter, node.get(counter))));
    actual
        .entrySet()
        .removeIf(count -> count.getValue() == AttributeValues.count(node, count.getKey()));
    Op<Boolean> stood =
        corrects
            ? correct(
                key,
                actual,
                Expr.is(Bookkeeping.FENCE, fence).and(Objects.requireNonNull(Expr.allOf(unmoved))))
            : RowReads.one(session, name, key, true)
                .map(
                    now ->
                        now.isPresent() && unmoved.stream().allMatch(same -> same.test(now.get())));
    return stood.map(
        still -> {
          if (still && !actual.isEmpty()) {
            report(
                Finding.Kind.WRONG_COUNT,
                kind.type(),
                key,
                actual.entrySet().stream()
                    .map(
                        count ->
                            count.getKey()
                                + " is "
                                + AttributeValues.count(node, count.getKey())
                                + ", and should be "
                                + count.getValue())
                    .collect(Collectors.joining("; ")));
          } else if (!still && round == ROUNDS) {
            report(
                Finding.Kind.UNCHECKED_COUNT,
                kind.type(),
                key,
                "Its edges changed during each of "
                    + ROUNDS
                    + " scans. Try again when it is quieter");
          }
          return still || round == ROUNDS;
        });
  }

  /** The counters of edge types that this code does not know are taken as they stand. */
  private Map<String, Long> actualCounts(
      RowKey key,
      TypeLayout type,
      Map<String, AttributeValue> node,
      Map<Tally.Counter, Long> counts) {
    Map<String, Long> actual = new TreeMap<>();
    long total = Tally.sumOfCounters(node);
    for (Ends.Incidence at : Ends.at(session.layout(), type)) {
      long count = counts.getOrDefault(new Tally.Counter(key, at.counter()), 0L);
      actual.put(at.counter(), count);
      total += count - AttributeValues.count(node, at.counter());
    }
    actual.put(Bookkeeping.EDGES, total);
    if (AttributeValues.count(node, Bookkeeping.STALE) != 0) {
      actual.put(
          Bookkeeping.STALE, counts.getOrDefault(new Tally.Counter(key, Bookkeeping.STALE), 0L));
    }
    return actual;
  }

  private Op<Boolean> correct(RowKey key, Map<String, Long> counts, Expr stands) {
    AtomicBoolean stood = new AtomicBoolean();
    return new Commit(session, name)
        .add(
            (known, writes) -> {
              stood.set(!known.has(key));
              if (stood.get()) {
                RowWrite row =
                    writes
                        .row(key, key::toString)
                        .change(new Change.Assign(Bookkeeping.FENCE, null))
                        .require(stands);
                counts.forEach(
                    (counter, count) ->
                        row.change(new Change.Assign(counter, AttributeValues.number(count))));
              }
            })
        .run()
        .map(done -> stood.get());
  }

  private void report(Finding.Kind kind, TypeLayout type, RowKey key, String message) {
    wrong.add(
        new Finding(
            kind,
            type.name(),
            key.partition(),
            Objects.requireNonNullElse(key.sort(), ""),
            message));
  }
}
