package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Keeps the fields that edges copy equal to their nodes'. */
final class Copies {
  private final Session session;
  private final KnownRows known;
  private final Map<RowKey, Transition> transitions;

  Copies(Session session, KnownRows known, Map<RowKey, Transition> transitions) {
    this.session = session;
    this.known = known;
    this.transitions = transitions;
  }

  /** The ends whose nodes a write of this edge must read. A plain update keeps its copies. */
  static List<Reference> endsToRead(
      Schema schema, ValueWrite edge, @Nullable Map<String, AttributeValue> stored) {
    WriteModel writes = edge.binding().writes();
    if (writes.copying().isEmpty() || edge.onlyChecks()) {
      return List.of();
    }
    boolean all =
        edge.steps().stream().anyMatch(step -> !writes.nodesRead(step.kind()).isEmpty())
            || (stored != null && !edge.binding().stamp().equals(stored.get(Bookkeeping.LAYOUT)));
    return writes.copying().stream()
        .filter(end -> all || edge.refreshed().contains(schema.nodeKey(end, edge.id())))
        .toList();
  }

  /**
   * Gives a node a new token if its copied fields change. The counts must then stand still: they
   * say that the edges fixed with it are all there are, or how many are left to fix in steps.
   */
  void markNode(Transition node, WriteSet writes, boolean inSteps) {
    ValueWrite write = node.write();
    Map<String, AttributeValue> after = node.after();
    if (after == null || write.onlyChecks() || write.binding().writes().copied().isEmpty()) {
      return;
    }
    if (node.changesCopied()) {
      long edges = 0;
      for (Relation copier : write.binding().copiers()) {
        writes
            .row(write.key(), write::describe)
            .require(Expr.is(copier.counter(), after.get(copier.counter())));
        edges += AttributeValues.count(after, copier.counter());
      }
      writes
          .row(write.key(), write::describe)
          .require(Expr.is(Bookkeeping.STALE, after.get(Bookkeeping.STALE)));
      node.set(Bookkeeping.STALE, inSteps && edges > 0 ? AttributeValues.number(edges) : null);
    }
    if (node.changesCopied() || !after.containsKey(Bookkeeping.COPY)) {
      node.set(Bookkeeping.COPY, AttributeValues.string(writes.rev()));
    }
  }

  /**
   * Fills an edge's copies, and counts it off where its node waits for stale copies to be fixed.
   */
  void fillEdge(Transition edge, NodeEffects effects) {
    if (edge.before() == null && edge.after() == null) {
      return;
    }
    Set<List<Object>> fixed = new HashSet<>();
    for (Reference end : endsToRead(session.schema(), edge.write(), edge.stored())) {
      RowKey key = session.schema().nodeKey(end, edge.write().id());
      Map<String, AttributeValue> node = newValueOf(key, end);
      if (node != null) {
        end.copies().forEach(copy -> edge.set(copy.attribute(), node.get(copy.source())));
        edge.set(Bookkeeping.copyOf(end.side()), node.get(Bookkeeping.COPY));
      }
      boolean fixes =
          awaitsFix(key, edge, end) && fixed.add(List.of(key, String.valueOf(end.counter())));
      effects.copiedFrom(edge.write(), end, fixes);
    }
  }

  private boolean awaitsFix(RowKey key, Transition edge, Reference end) {
    Map<String, AttributeValue> node = known.get(key);
    Map<String, AttributeValue> before = edge.before();
    Transition written = transitions.get(key);
    return node != null
        && before != null
        && edge.write().binding().isCounted(before)
        && AttributeValues.count(node, Bookkeeping.STALE) > 0
        && !Comparisons.same(node.get(Bookkeeping.COPY), before.get(Bookkeeping.copyOf(end.side())))
        && (written == null || !written.changesCopied());
  }

  private @Nullable Map<String, AttributeValue> newValueOf(RowKey key, Reference end) {
    Transition written = transitions.get(key);
    if (written != null) {
      return written.after();
    }
    Map<String, AttributeValue> stored = known.get(key);
    return stored == null ? null : session.schema().binding(end.node()).complete(stored);
  }
}
