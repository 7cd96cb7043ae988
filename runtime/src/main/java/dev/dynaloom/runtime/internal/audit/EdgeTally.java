package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Counts each node's edges from their main rows, as a scan passes them. Safe for several segments.
 */
final class EdgeTally {
  /** One counter of one node. */
  record Counter(RowKey node, String attribute) {}

  private final Session session;
  private final Map<Counter, Long> balance = new ConcurrentHashMap<>();
  private final Set<RowKey> badTotals = ConcurrentHashMap.newKeySet();

  EdgeTally(Session session) {
    this.session = session;
  }

  /**
   * Sets edges off against stored counts, so that only nodes that do not yet balance take memory.
   */
  void add(Map<String, AttributeValue> row) {
    countersOf(session, row).keySet().forEach(counter -> adjust(counter, 1));
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null || kind.row().role() != RowLayout.Role.MAIN || kind.type().edge() != null) {
      return;
    }
    RowKey node = session.schema().keyOf(row);
    for (Ends.Incidence at : Ends.at(session.layout(), kind.type())) {
      adjust(new Counter(node, at.counter()), -AttributeValues.count(row, at.counter()));
    }
    if (AttributeValues.count(row, Bookkeeping.EDGES) != sumOfCounters(row)
        || AttributeValues.count(row, Bookkeeping.STALE) != 0) {
      badTotals.add(node);
    }
  }

  /** The nodes that did not balance, perhaps only because they were linked during the scan. */
  Set<RowKey> suspects() {
    Set<RowKey> suspects = new TreeSet<>(badTotals);
    balance.keySet().forEach(counter -> suspects.add(counter.node()));
    return suspects;
  }

  /** The counters that a row counts in; none unless it is the main row of an edge. */
  static Map<Counter, EdgeLayout.End> countersOf(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null || kind.type().edge() == null || !Ends.isCounted(kind.type(), row)) {
      return Map.of();
    }
    // The key says which nodes count the edge, also where its attributes are damaged.
    Map<String, String> id =
        session
            .schema()
            .binding(kind.type().name())
            .rows()
            .keys()
            .parse(session.schema().keyOf(row));
    if (id == null) {
      return Map.of();
    }
    Map<String, AttributeValue> edge = new HashMap<>(row);
    id.forEach((attribute, text) -> edge.put(attribute, AttributeValues.string(text)));
    Map<Counter, EdgeLayout.End> counters = new LinkedHashMap<>();
    try {
      for (EdgeLayout.End end : kind.type().edge().ends()) {
        if (end.counter() != null) {
          counters.putIfAbsent(
              new Counter(Ends.nodeKey(session.schema(), end, edge), end.counter()), end);
        }
      }
    } catch (RuntimeException unreadable) {
      // The row's check reports it.
      return Map.of();
    }
    return counters;
  }

  static long sumOfCounters(Map<String, AttributeValue> node) {
    return node.keySet().stream()
        .filter(name -> name.startsWith(Bookkeeping.COUNTER_PREFIX))
        .mapToLong(name -> AttributeValues.count(node, name))
        .sum();
  }

  private void adjust(Counter counter, long delta) {
    if (delta != 0) {
      balance.merge(counter, delta, (left, right) -> left + right == 0 ? null : left + right);
    }
  }
}
