package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import dev.dynaloom.runtime.internal.write.Backlogs;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A node's bookkeeping and totals as they were before its edges and children were counted. */
record CountedNode(Session session, Binding binding, RowKey key, Map<String, AttributeValue> row) {
  static Optional<CountedNode> of(Session session, Map<String, AttributeValue> row) {
    return Optional.ofNullable(session.schema().storedRows().kindOf(row))
        .map(
            kind -> {
              Binding binding = session.schema().binding(kind.type().name());
              Set<String> watched = watched(binding);
              Map<String, AttributeValue> counts = new HashMap<>(row);
              counts
                  .keySet()
                  .removeIf(name -> !name.startsWith(Bookkeeping.EDGES) && !watched.contains(name));
              return new CountedNode(
                  session, binding, session.schema().keyOf(row), Map.copyOf(counts));
            });
  }

  /** The counters and totals of a type. */
  static List<String> figuresOf(Binding binding) {
    return Stream.concat(
            binding.counters().stream().map(Relation::counter),
            binding.writes().totals().stream().map(Reference.Total::attribute))
        .toList();
  }

  /** The attributes that may count its stale copies. */
  static Set<String> backlogsOf(Binding binding) {
    Set<String> backlogs = new TreeSet<>(Set.of(Bookkeeping.STALE));
    binding.writes().backlogs().forEach(backlog -> backlogs.add(backlog.attribute()));
    return backlogs;
  }

  /** What one value adds to the node's figures and backlogs. */
  Map<EdgeTally.Counter, BigDecimal> sharesOf(Tie tie) {
    Map<EdgeTally.Counter, BigDecimal> shares = EdgeTally.sharesOf(tie);
    if (tie.reference().hasCopies() && tie.isStaleAt(row)) {
      Backlogs.attributesFor(tie.reference())
          .forEach(backlog -> shares.put(new EdgeTally.Counter(key, backlog), BigDecimal.ONE));
    }
    return shares;
  }

  /**
   * The right value of each figure that is wrong. Counters of unknown types are taken as they
   * stand.
   */
  Map<String, BigDecimal> corrections(Map<EdgeTally.Counter, BigDecimal> counted) {
    Map<String, BigDecimal> actual = new TreeMap<>();
    Stream.concat(
            figuresOf(binding).stream(),
            backlogsOf(binding).stream().filter(backlog -> stored(backlog).signum() != 0))
        .forEach(
            name ->
                actual.put(
                    name,
                    counted
                        .getOrDefault(new EdgeTally.Counter(key, name), BigDecimal.ZERO)
                        .stripTrailingZeros()));
    BigDecimal total = BigDecimal.valueOf(EdgeTally.sumOfCounters(row));
    for (Relation at : binding.counters()) {
      total = total.add(actual.get(at.counter())).subtract(stored(at.counter()));
    }
    actual.put(Bookkeeping.EDGES, total.stripTrailingZeros());
    actual.entrySet().removeIf(figure -> figure.getValue().compareTo(stored(figure.getKey())) == 0);
    return actual;
  }

  /** Holds while the node's figures are as they were, and the fence stands if there is one. */
  Expr unmoved(@Nullable AttributeValue fence) {
    Expr unmoved =
        fence == null
            ? Expr.has(session.schema().partitionKey())
            : Expr.is(Bookkeeping.FENCE, fence);
    for (String attribute : watched(binding)) {
      unmoved = unmoved.and(Expr.is(attribute, row.get(attribute)));
    }
    return unmoved;
  }

  Finding wrongCount(Map<String, BigDecimal> corrections) {
    return finding(
        Finding.Kind.WRONG_COUNT,
        corrections.entrySet().stream()
            .map(
                figure ->
                    figure.getKey()
                        + " is "
                        + stored(figure.getKey()).toPlainString()
                        + ", and should be "
                        + figure.getValue().toPlainString())
            .collect(Collectors.joining("; ")));
  }

  Finding finding(Finding.Kind kind, String message) {
    return Findings.at(binding, key, kind, message);
  }

  private static Set<String> watched(Binding binding) {
    Set<String> watched = backlogsOf(binding);
    watched.add(Bookkeeping.EDGES);
    watched.addAll(binding.writes().tokens());
    watched.addAll(figuresOf(binding));
    return watched;
  }

  private BigDecimal stored(String attribute) {
    return AttributeValues.amount(row, attribute);
  }
}
