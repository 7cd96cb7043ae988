package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.math.BigDecimal;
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
 * Counts each node's edges and children from their main rows, as a scan passes them. Safe for
 * several segments.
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
    for (Tie tie : tiesOf(session, row)) {
      if (nodeTypes.test(tie.reference().node())) {
        sharesOf(tie).forEach(balances::adjust);
      }
    }
    if (!isNode(row)) {
      return;
    }
    TypeLayout type = Objects.requireNonNull(session.schema().storedRows().kindOf(row)).type();
    RowKey node = session.schema().keyOf(row);
    Binding binding = session.schema().binding(type.name());
    for (String figure : CountedNode.figuresOf(binding)) {
      balances.adjust(new Counter(node, figure), AttributeValues.amount(row, figure).negate());
    }
    if (AttributeValues.count(row, Bookkeeping.EDGES) != sumOfCounters(row)
        || CountedNode.backlogsOf(binding).stream()
            .anyMatch(backlog -> AttributeValues.count(row, backlog) != 0)) {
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

  /** What a value adds to its node's count and totals. */
  static Map<Counter, BigDecimal> sharesOf(Tie tie) {
    Map<Counter, BigDecimal> shares = new HashMap<>();
    shares.put(new Counter(tie.node(), tie.counter()), BigDecimal.ONE);
    tie.amounts().forEach((total, amount) -> shares.put(new Counter(tie.node(), total), amount));
    return shares;
  }

  /** Where a row is counted; nowhere unless it is the main row of an edge or a child. */
  static Collection<Tie> tiesOf(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    // Lookup rows and versions may be stamped, and so may the far end of a symmetric edge.
    if (kind == null
        || kind.row().role() != RowLayout.Role.MAIN
        || kind.type().references().isEmpty()) {
      return List.of();
    }
    Binding binding = session.schema().binding(kind.type().name());
    // The key says which nodes count the edge, also where its attributes are damaged.
    Map<String, String> id = binding.rows().keys().parse(session.schema().keyOf(row));
    if (id == null) {
      return List.of();
    }
    Map<Counter, Tie> ties = new LinkedHashMap<>();
    try {
      Map<String, AttributeValue> value = binding.completeNarrow(row);
      id.forEach((attribute, text) -> value.put(attribute, AttributeValues.string(text)));
      for (Reference reference :
          binding.rows().isReversed(value) ? List.<Reference>of() : binding.writes().counted()) {
        Tie tie = Tie.recorded(session.schema(), reference, value);
        if (tie != null) {
          ties.putIfAbsent(new Counter(tie.node(), tie.counter()), tie);
        }
      }
    } catch (RuntimeException unreadable) {
      // The row's check reports it.
      return List.of();
    }
    return ties.values();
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
