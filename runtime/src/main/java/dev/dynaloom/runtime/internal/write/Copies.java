package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Ends;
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
  static List<EdgeLayout.End> endsToRead(
      Schema schema, ValueWrite edge, @Nullable Map<String, AttributeValue> stored) {
    if (edge.ends().isEmpty() || edge.onlyChecks()) {
      return List.of();
    }
    boolean all =
        edge.steps().stream()
                .anyMatch(step -> step.kind() != Step.Kind.UPDATE && step.kind() != Step.Kind.CHECK)
            || (stored != null && !edge.binding().stamp().equals(stored.get(Bookkeeping.LAYOUT)));
    return edge.copiedEnds()
        .filter(end -> all || edge.refreshed().contains(Ends.nodeKey(schema, end, edge.id())))
        .toList();
  }

  /** The counters of the edges that copy from nodes of this type. */
  static List<Ends.Incidence> copiers(Layout layout, TypeLayout node) {
    return Ends.at(layout, node).stream()
        .filter(incidence -> !incidence.end().copies().isEmpty())
        .toList();
  }

  /**
   * Gives a node a new token if its copied fields change. The counts must then stand still: they
   * say that the edges fixed with it are all there are, or how many are left to fix in steps.
   */
  void markNode(Transition node, WriteSet writes, boolean inSteps) {
    ValueWrite write = node.write();
    Map<String, AttributeValue> after = node.after();
    if (after == null
        || write.onlyChecks()
        || write.binding().rows().copiedAttributes().isEmpty()) {
      return;
    }
    if (node.changesCopied()) {
      long edges = 0;
      for (Ends.Incidence copier : copiers(session.layout(), write.type())) {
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
    for (EdgeLayout.End end : endsToRead(session.schema(), edge.write(), edge.stored())) {
      RowKey key = Ends.nodeKey(session.schema(), end, edge.write().id());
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

  private boolean awaitsFix(RowKey key, Transition edge, EdgeLayout.End end) {
    Map<String, AttributeValue> node = known.get(key);
    Map<String, AttributeValue> before = edge.before();
    Transition written = transitions.get(key);
    return node != null
        && before != null
        && Ends.isCounted(edge.write().type(), before)
        && AttributeValues.count(node, Bookkeeping.STALE) > 0
        && !Comparisons.same(node.get(Bookkeeping.COPY), before.get(Bookkeeping.copyOf(end.side())))
        && (written == null || !written.changesCopied());
  }

  private @Nullable Map<String, AttributeValue> newValueOf(RowKey key, EdgeLayout.End end) {
    Transition written = transitions.get(key);
    if (written != null) {
      return written.after();
    }
    Map<String, AttributeValue> stored = known.get(key);
    return stored == null ? null : session.schema().binding(end.node()).complete(stored);
  }
}
