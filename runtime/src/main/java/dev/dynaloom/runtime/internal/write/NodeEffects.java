package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What the values of one commit need from the nodes that they refer to, and do to their counts and
 * totals. None of it touches a node's {@code _rev} or version, so that updates of the node go on.
 */
final class NodeEffects {
  private final Session session;
  private final KnownRows known;
  private final Map<RowKey, Node> nodes = new LinkedHashMap<>();

  private static final class Node {
    final ValueWrite node;
    final Map<String, Long> counts = new TreeMap<>();
    final Set<Map.Entry<RowKey, String>> counted = new HashSet<>();
    final Map<String, BigDecimal> totals = new TreeMap<>();
    final Map<String, Long> backlogs = new TreeMap<>();
    final Set<Reference> waiting = new LinkedHashSet<>();
    final Set<String> tokensRead = new TreeSet<>();
    final Set<String> assumedEmpty = new TreeSet<>();
    @Nullable Supplier<String> refusedLink;
    boolean getsNewLink;
    boolean needsFloor;
    boolean deleted;

    Node(ValueWrite node) {
      this.node = node;
    }
  }

  NodeEffects(Session session, KnownRows known) {
    this.session = session;
    this.known = known;
  }

  /** Counts a value in. */
  void join(ValueWrite value, Tie tie) {
    Node node = count(value, tie, 1);
    node.refusedLink =
        () ->
            tie.reference().isEnd()
                ? "Cannot link " + value.describe()
                : "Cannot store "
                    + value.describe()
                    + " with this "
                    + value.binding().mapping().fieldName(tie.reference().field());
    node.getsNewLink |= value.revises();
    node.needsFloor |= tie.reference().since().floor() > 0;
  }

  /** Counts a value out. */
  void leave(ValueWrite value, Tie tie) {
    count(value, tie, -1);
  }

  /** Adds the difference in what a value gives to its node's totals. */
  void adjust(Tie was, Tie now) {
    if (!was.amounts().equals(now.amounts())) {
      Node node = at(now);
      add(node, was, -1);
      add(node, now, 1);
      node.needsFloor |= now.reference().since().floor() > 0;
    }
  }

  /** The value rests on the node's copied fields, or on its absence, as they were read. */
  void restOnToken(Tie tie) {
    Node node = at(tie);
    node.tokensRead.add(Bookkeeping.tokenOf(tie.reference()));
    node.needsFloor |= tie.reference().since().floor() > 0;
  }

  /** Counts a value into or out of the backlogs that its node has open, if its copies are stale. */
  void shiftBacklog(Tie tie, long delta) {
    Node node = at(tie);
    Map<String, AttributeValue> stored = known.get(tie.node());
    if (stored == null) {
      assumeNoBacklog(tie);
      return;
    }
    node.tokensRead.add(Bookkeeping.tokenOf(tie.reference()));
    for (String backlog : Backlogs.attributesFor(tie.reference())) {
      if (AttributeValues.count(stored, backlog) > 0 && tie.isStaleAt(stored)) {
        node.backlogs.merge(backlog, delta, Long::sum);
        node.waiting.add(tie.reference());
      }
    }
  }

  /** The value or its node goes unread, so the node must not be waiting to have copies fixed. */
  void assumeNoBacklog(Tie tie) {
    at(tie).assumedEmpty.addAll(Backlogs.attributesFor(tie.reference()));
  }

  /** Also for a type that has no edges today, since newer code may have given it some. */
  void deleted(ValueWrite value) {
    if (!value.type().isEdge()) {
      nodes.computeIfAbsent(value.key(), key -> new Node(value)).deleted = true;
    }
  }

  /** Takes the values that the commit itself stores, which carry this code's stamp. */
  void settle(WriteSet writes, Map<RowKey, Transition> transitions) {
    nodes.forEach(
        (key, node) -> {
          RowWrite row = writes.row(key, node.node::describe);
          Map<String, AttributeValue> stored = known.get(key);
          Transition own = transitions.get(key);
          if (node.deleted) {
            requireNoEdges(node, row, stored);
          } else if (row.kind() == RowWrite.Kind.PUT) {
            node.counts.replaceAll((counter, delta) -> Math.max(delta, 0));
            addCounts(node, row, own);
          } else if (stored == null && known.has(key)) {
            requireNoLink(node, " does not exist");
            row.requireUnchanged(session.schema(), null);
          } else {
            if (node.needsFloor && (own == null || own.write().onlyChecks())) {
              ParentRow.raiseFloor(node.node.binding(), row, stored, writes.rev());
            }
            changeStored(node, row, stored);
            addCounts(node, row, own);
          }
        });
  }

  private Node count(ValueWrite value, Tie tie, long delta) {
    Node node = at(tie);
    // A symmetric link from a node to itself is one row, and counts once.
    if (node.counted.add(Map.entry(value.key(), tie.counter()))) {
      node.counts.merge(tie.counter(), delta, Long::sum);
      add(node, tie, delta);
    }
    return node;
  }

  private static void add(Node node, Tie tie, long sign) {
    tie.amounts()
        .forEach(
            (total, amount) ->
                node.totals.merge(
                    total, amount.multiply(BigDecimal.valueOf(sign)), BigDecimal::add));
  }

  private void changeStored(Node node, RowWrite row, @Nullable Map<String, AttributeValue> stored) {
    row.require(Expr.has(session.schema().partitionKey()));
    // A link that is already stored must be counted even then, or the delete would wait for the
    // backfill that waits for it.
    if (node.getsNewLink) {
      if (stored != null && stored.containsKey(Bookkeeping.DELETING)) {
        requireNoLink(node, " is being deleted");
      }
      row.require(Expr.lacks(Bookkeeping.DELETING));
    }
    if (stored != null) {
      node.tokensRead.forEach(token -> row.require(Expr.is(token, stored.get(token))));
      dropSpentCursors(node, row, stored);
    }
    node.assumedEmpty.forEach(backlog -> row.require(Backlogs.isEmpty(backlog)));
    node.backlogs.forEach((backlog, delta) -> row.change(new Change.Add(backlog, delta)));
    node.counts.replaceAll(
        (counter, delta) -> delta < 0 ? notBelowZero(row, stored, counter, delta) : delta);
    if (!node.counts.isEmpty() || !node.backlogs.isEmpty() || !node.totals.isEmpty()) {
      row.change(new Change.Assign(Bookkeeping.FENCE, null));
    }
  }

  /** A cursor holds a child's key, which must not outlast the child's erasure. */
  private static void dropSpentCursors(
      Node node, RowWrite row, Map<String, AttributeValue> stored) {
    for (Reference reference : node.waiting) {
      String backlog = Bookkeeping.staleOf(reference);
      if (reference.eventual()
          && AttributeValues.count(stored, backlog) + node.backlogs.getOrDefault(backlog, 0L)
              <= 0) {
        row.changeUnlessNamed(new Change.Assign(Bookkeeping.cursorOf(reference), null));
      }
    }
  }

  /** A count that is already too low must not go negative, which would hide later links. */
  private static long notBelowZero(
      RowWrite row, @Nullable Map<String, AttributeValue> stored, String counter, long delta) {
    if (stored != null && AttributeValues.count(stored, counter) < -delta) {
      row.require(Expr.is(counter, stored.get(counter)));
      return -AttributeValues.count(stored, counter);
    }
    row.require(Expr.compare(counter, When.Operator.GE, AttributeValues.number(-delta)));
    return delta;
  }

  private void addCounts(Node node, RowWrite row, @Nullable Transition own) {
    node.counts.forEach(
        (counter, delta) -> {
          if (delta != 0) {
            row.change(new Change.Add(counter, delta));
          }
        });
    if (total(node) != 0) {
      row.change(new Change.Add(Bookkeeping.EDGES, total(node)));
    }
    ParentRow.addToTotals(node.node, node.totals, row, known.get(node.node.key()), own);
  }

  private static void requireNoEdges(
      Node node, RowWrite row, @Nullable Map<String, AttributeValue> stored) {
    requireNoLink(node, " is deleted in the same transaction");
    long left = stored == null ? 0 : AttributeValues.count(stored, Bookkeeping.EDGES) + total(node);
    if (stored != null && left > 0) {
      ParentRow.requireNoChildren(
          node.node,
          at ->
              AttributeValues.count(stored, at.counter())
                  + node.counts.getOrDefault(at.counter(), 0L));
      throw new HasEdgesException(
          node.node.itemKey(),
          node.node.describe()
              + " still has "
              + left
              + (left == 1 ? " edge" : " edges")
              + ". Unlink first, or use deleteWithEdges");
    }
    row.require(
        Expr.lacks(Bookkeeping.EDGES)
            .or(
                Expr.compare(
                    Bookkeeping.EDGES, When.Operator.LE, AttributeValues.number(-total(node)))));
  }

  private static void requireNoLink(Node node, String reason) {
    if (node.refusedLink != null) {
      throw new NotFoundException(
          node.node.itemKey(), node.refusedLink.get() + ": " + node.node.describe() + reason);
    }
  }

  private static long total(Node node) {
    return node.counts.values().stream().mapToLong(Long::longValue).sum();
  }

  private Node at(Tie tie) {
    return nodes.computeIfAbsent(
        tie.node(),
        key ->
            new Node(
                ValueWrite.of(session.schema().binding(tie.reference().node()), tie.nodeId())));
  }
}
