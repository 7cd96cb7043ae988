package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Counts each node's edges from their main rows, as a scan passes them. Safe for several segments.
 */
final class EdgeTally {
  /** One counter of one node. */
  record Counter(RowKey node, String attribute) {}

  /** How many counters are kept by name, and how many nodes are counted again together. */
  private static final int NODES_AT_ONCE = 50_000;

  private final Job job;
  private final Session session;
  private final Predicate<String> nodeTypes;
  private final CounterBalances balances = new CounterBalances(NODES_AT_ONCE);

  EdgeTally(Job job, Predicate<String> nodeTypes) {
    this.job = job;
    this.session = job.session();
    this.nodeTypes = nodeTypes;
  }

  static Op<EdgeTally> ofTable(Job job, Predicate<String> nodeTypes) {
    EdgeTally tally = new EdgeTally(job, nodeTypes);
    return job.everyPage(
            page -> {
              page.rows().forEach(tally::add);
              return Op.NOTHING;
            })
        .map(done -> tally);
  }

  boolean isBalanced() {
    return balances.isEmpty();
  }

  /** Sets edges off against stored counts. */
  void add(Map<String, AttributeValue> row) {
    countersOf(session, row)
        .forEach((counter, end) -> balances.adjust(counter, nodeTypes.test(end.node()) ? 1 : 0));
    if (!isNode(row)) {
      return;
    }
    TypeLayout type = Objects.requireNonNull(session.schema().storedRows().kindOf(row)).type();
    RowKey node = session.schema().keyOf(row);
    for (Relation at : session.schema().binding(type.name()).counters()) {
      balances.adjust(new Counter(node, at.counter()), -AttributeValues.count(row, at.counter()));
    }
    if (AttributeValues.count(row, Bookkeeping.EDGES) != sumOfCounters(row)
        || AttributeValues.count(row, Bookkeeping.STALE) != 0) {
      balances.adjust(new Counter(node, Bookkeeping.EDGES), 1);
    }
  }

  /**
   * Hands over the nodes that did not balance, perhaps only because they were linked during the
   * scan, in batches of a bounded size. Where their names were not kept, a scan finds them again.
   */
  Op<Op.Nothing> forSuspects(Function<Collection<RowKey>, Op<Op.Nothing>> work) {
    Set<RowKey> named = balances.unbalancedNodes();
    if (named != null) {
      return work.apply(named);
    }
    List<RowKey> batch = new ArrayList<>();
    Supplier<Op<Op.Nothing>> flush =
        () -> {
          List<RowKey> full = List.copyOf(batch);
          batch.clear();
          return work.apply(full);
        };
    // One page at a time, so that nothing else is in flight while a batch is worked on.
    return job.everyPageInTurn(
            page -> {
              page.rows().stream()
                  .filter(this::isNode)
                  .map(session.schema()::keyOf)
                  .filter(balances::mayBeUnbalanced)
                  .forEach(batch::add);
              return batch.size() < NODES_AT_ONCE ? Op.NOTHING : flush.get();
            })
        .then(scanned -> flush.get());
  }

  /** The counters that a row counts in; none unless it is the main row of an edge. */
  static Map<Counter, Reference> countersOf(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null || !session.schema().binding(kind.type().name()).isCounted(row)) {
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
    Map<Counter, Reference> counters = new LinkedHashMap<>();
    try {
      for (Reference end : kind.type().references()) {
        if (end.counter() != null) {
          counters.putIfAbsent(
              new Counter(session.schema().nodeKey(end, edge), end.counter()), end);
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

  private boolean isNode(Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    return kind != null
        && kind.row().role() == RowLayout.Role.MAIN
        && !kind.type().isEdge()
        && nodeTypes.test(kind.type().name());
  }
}
