package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A node's bookkeeping as it was before its edges were counted. */
record CountedNode(Session session, TypeLayout type, RowKey key, Map<String, AttributeValue> row) {
  static Optional<CountedNode> of(Session session, Map<String, AttributeValue> row) {
    Map<String, AttributeValue> counts = new HashMap<>(row);
    counts
        .keySet()
        .removeIf(
            name ->
                !name.startsWith(Bookkeeping.EDGES)
                    && !name.equals(Bookkeeping.STALE)
                    && !name.equals(Bookkeeping.COPY));
    return Optional.ofNullable(session.schema().storedRows().kindOf(row))
        .map(
            kind ->
                new CountedNode(
                    session, kind.type(), session.schema().keyOf(row), Map.copyOf(counts)));
  }

  /** Whether the edge's copies were taken before the node's fields last changed. */
  boolean isStaleOn(Map<String, AttributeValue> edge, Reference end) {
    return end.hasCopies()
        && !Comparisons.same(row.get(Bookkeeping.COPY), edge.get(Bookkeeping.copyOf(end.side())));
  }

  /**
   * The right value of each counter that is wrong. Those of unknown edge types are taken as they
   * stand.
   */
  Map<String, Long> corrections(Map<EdgeTally.Counter, Long> counted) {
    Map<String, Long> actual = new TreeMap<>();
    long total = EdgeTally.sumOfCounters(row);
    for (Relation at : session.schema().binding(type.name()).counters()) {
      long count = counted.getOrDefault(new EdgeTally.Counter(key, at.counter()), 0L);
      actual.put(at.counter(), count);
      total += count - stored(at.counter());
    }
    actual.put(Bookkeeping.EDGES, total);
    if (stored(Bookkeeping.STALE) != 0) {
      actual.put(
          Bookkeeping.STALE,
          counted.getOrDefault(new EdgeTally.Counter(key, Bookkeeping.STALE), 0L));
    }
    actual.entrySet().removeIf(count -> count.getValue() == stored(count.getKey()));
    return actual;
  }

  /** Holds while the node's counts are as they were, and the fence stands if there is one. */
  Expr unmoved(@Nullable AttributeValue fence) {
    List<String> attributes =
        new ArrayList<>(List.of(Bookkeeping.EDGES, Bookkeeping.STALE, Bookkeeping.COPY));
    session.schema().binding(type.name()).counters().forEach(at -> attributes.add(at.counter()));
    Expr unmoved =
        fence == null
            ? Expr.has(session.schema().partitionKey())
            : Expr.is(Bookkeeping.FENCE, fence);
    for (String attribute : attributes) {
      unmoved = unmoved.and(Expr.is(attribute, row.get(attribute)));
    }
    return unmoved;
  }

  Finding wrongCount(Map<String, Long> corrections) {
    return finding(
        Finding.Kind.WRONG_COUNT,
        corrections.entrySet().stream()
            .map(
                count ->
                    count.getKey()
                        + " is "
                        + stored(count.getKey())
                        + ", and should be "
                        + count.getValue())
            .collect(Collectors.joining("; ")));
  }

  Finding finding(Finding.Kind kind, String message) {
    return new Finding(
        kind, type.name(), key.partition(), Objects.requireNonNullElse(key.sort(), ""), message);
  }

  private long stored(String counter) {
    return AttributeValues.count(row, counter);
  }
}
