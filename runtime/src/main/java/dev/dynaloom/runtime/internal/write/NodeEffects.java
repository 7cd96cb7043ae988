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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What the edges of one commit need from their nodes and do to their counts. None of it touches a
 * node's {@code _rev} or version, so links do not make updates of the node fail.
 */
final class NodeEffects {
  private final Session session;
  private final KnownRows known;
  private final Map<RowKey, Node> nodes = new LinkedHashMap<>();

  private static final class Node {
    final ValueWrite node;
    final Map<String, Long> counts = new TreeMap<>();
    @Nullable ValueWrite linkedBy;
    @Nullable ValueWrite copiedBy;
    long copiesFixed;
    boolean getsNewLink;
    boolean assumedFresh;
    boolean deleted;

    Node(ValueWrite node) {
      this.node = node;
    }
  }

  NodeEffects(Session session, KnownRows known) {
    this.session = session;
    this.known = known;
  }

  /** Counts an edge in or out at each enforced end. */
  void count(ValueWrite edge, long delta) {
    Set<Map.Entry<RowKey, String>> counted = new HashSet<>();
    for (Reference end : edge.binding().writes().counted()) {
      Node node = at(edge, end);
      String counter = Objects.requireNonNull(end.counter());
      // A symmetric link from a node to itself is one row, and counts once.
      if (counted.add(Map.entry(node.node.key(), counter))) {
        node.counts.merge(counter, delta, Long::sum);
        node.linkedBy = delta > 0 ? edge : node.linkedBy;
        node.getsNewLink |= delta > 0 && edge.revises();
      }
    }
  }

  /** The edge rests on the node's copied fields as they were read. */
  void copiedFrom(ValueWrite edge, Reference end, boolean fixesStaleCopy) {
    Node node = at(edge, end);
    node.copiedBy = edge;
    node.copiesFixed += fixesStaleCopy ? 1 : 0;
  }

  /** The edge goes unread, so it must not be one that the node is waiting to have fixed. */
  void assumeNoStaleCopies(ValueWrite edge, Reference end) {
    at(edge, end).assumedFresh = true;
  }

  /** Also for a type that has no edges today, since newer code may have given it some. */
  void deleted(ValueWrite value) {
    if (!value.type().isEdge()) {
      nodes.computeIfAbsent(value.key(), key -> new Node(value)).deleted = true;
    }
  }

  void settle(WriteSet writes) {
    nodes.forEach(
        (key, node) -> {
          RowWrite row = writes.row(key, node.node::describe);
          Map<String, AttributeValue> stored = known.get(key);
          if (node.deleted) {
            requireNoEdges(node, row, stored);
          } else if (row.kind() == RowWrite.Kind.PUT) {
            node.counts.replaceAll((counter, delta) -> Math.max(delta, 0));
            addCounts(node, row);
          } else if (stored == null && known.has(key)) {
            requireNoLink(node, " does not exist");
            row.requireUnchanged(session.schema(), null);
          } else {
            changeStored(node, row, stored);
          }
        });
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
    if (node.copiedBy != null && stored != null) {
      row.require(Expr.is(Bookkeeping.COPY, stored.get(Bookkeeping.COPY)));
    }
    if (node.assumedFresh) {
      row.require(
          Expr.lacks(Bookkeeping.STALE).or(Expr.is(Bookkeeping.STALE, AttributeValues.number(0))));
    }
    if (node.copiesFixed > 0) {
      row.change(new Change.Add(Bookkeeping.STALE, -node.copiesFixed));
    }
    node.counts.replaceAll(
        (counter, delta) -> delta < 0 ? notBelowZero(row, stored, counter, delta) : delta);
    addCounts(node, row);
    if (!node.counts.isEmpty() || node.copiesFixed > 0) {
      row.change(new Change.Assign(Bookkeeping.FENCE, null));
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

  private static void addCounts(Node node, RowWrite row) {
    node.counts.forEach(
        (counter, delta) -> {
          if (delta != 0) {
            row.change(new Change.Add(counter, delta));
          }
        });
    if (total(node) != 0) {
      row.change(new Change.Add(Bookkeeping.EDGES, total(node)));
    }
  }

  private static void requireNoEdges(
      Node node, RowWrite row, @Nullable Map<String, AttributeValue> stored) {
    requireNoLink(node, " is deleted in the same transaction");
    long left = stored == null ? 0 : AttributeValues.count(stored, Bookkeeping.EDGES) + total(node);
    if (left > 0) {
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
    if (node.linkedBy != null) {
      throw new NotFoundException(
          node.node.itemKey(),
          "Cannot link " + node.linkedBy.describe() + ": " + node.node.describe() + reason);
    }
  }

  private static long total(Node node) {
    return node.counts.values().stream().mapToLong(Long::longValue).sum();
  }

  private Node at(ValueWrite edge, Reference end) {
    ValueWrite node =
        ValueWrite.of(
            session.schema().binding(end.node()), session.schema().nodeId(end, edge.id()));
    return nodes.computeIfAbsent(node.key(), key -> new Node(node));
  }
}
