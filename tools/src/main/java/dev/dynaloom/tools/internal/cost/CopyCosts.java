package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What it takes to bring the copies of one relation up to date, when an average node changes. */
final class CopyCosts {

  private final Layout layout;
  private final Statistics statistics;
  private final ReadCosts reads;
  private final RowCosts rows;
  private final Relation at;
  private final Write fix;
  private final double values;

  CopyCosts(Layout layout, Statistics statistics, ReadCosts reads, Relation at, Write ofNode) {
    this.layout = layout;
    this.statistics = statistics;
    this.reads = reads;
    this.rows = new RowCosts(layout, statistics);
    this.at = at;
    Set<String> stale =
        at.reference().copies().stream()
            .filter(copy -> ofNode.changesAny(List.of(copy.source())))
            .map(Reference.Copy::attribute)
            .collect(Collectors.toSet());
    this.fix = new Write(Write.Kind.UPDATE, stale, Set.of());
    this.values = statistics.perNode(at);
  }

  /** A query finds the values, and a batch get reads their main rows. */
  List<Touch> listing() {
    return listing(1);
  }

  /**
   * The values' rows, and what follows from their copies: other parents' totals, and aggregates.
   */
  List<Touch> fixes() {
    TypeLayout child = at.child();
    TypicalValue value = statistics.typical(child.name());
    List<Touch> touches = new ArrayList<>();
    for (BilledChange row :
        RowCosts.difference(value.type(), value.rows(), value.rowsAfterChanging(fix.assigned()))) {
      // A copy makes no new version.
      if (row.kind().role() != RowLayout.Role.HISTORY) {
        touches.addAll(
            rows.touches(
                new BilledChange(
                    child.name(),
                    row.kind(),
                    Touch.COPY_ON + child.name(),
                    row.before(),
                    row.after(),
                    1),
                true));
      }
    }
    child.parents().stream()
        .filter(parent -> !parent.equals(at.reference()))
        .forEach(parent -> touches.addAll(rows.totals(child, parent, fix)));
    touches.addAll(AggregateCosts.of(layout, child, new WriteModel(layout, child), fix));
    return touches.stream().map(touch -> touch.times(values)).toList();
  }

  /** For each batch, the consumer reads the node and lists a page. */
  List<Touch> byTheStream() {
    List<Touch> touches = new ArrayList<>(listing(transactions()));
    touches.add(readNode().times(transactions()));
    touches.addAll(inTransactions());
    return touches.stream().map(Touch::fromTheStream).toList();
  }

  /** The values are listed, and the node is read for each batch, twice: to rehearse, and to fix. */
  List<Touch> inSteps() {
    List<Touch> touches = new ArrayList<>();
    listing().forEach(touch -> touches.add(touch.times(2)));
    touches.add(readNode().times(2 * transactions()));
    touches.addAll(inTransactions());
    return touches;
  }

  long requestsInSteps() {
    double listed = Math.min(values, Batching.TRANSACTIONS_PER_READ * perTransaction());
    double batchGets =
        values == 0 ? 0 : Math.ceil(values / listed) * Math.ceil(listed / ReadCosts.BATCH);
    return (long) (2 * (1 + batchGets + transactions()) + transactions());
  }

  private List<Touch> inTransactions() {
    List<Touch> touches = new ArrayList<>(fixes());
    rows.backlog(at).forEach(touch -> touches.add(touch.times(transactions())));
    return touches;
  }

  private List<Touch> listing(double pages) {
    List<Touch> touches = new ArrayList<>();
    if (at.reference().listing() != null) {
      touches.add(reads.listing(at, values / Math.max(1, pages)).times(pages));
    }
    touches.add(reads.get(at.child(), at.child().main(), true).times(values));
    return touches;
  }

  private Touch readNode() {
    return reads.node(at.child(), at.reference());
  }

  private double transactions() {
    return Math.ceil(values / perTransaction());
  }

  private int perTransaction() {
    return Batching.valuesPerTransaction(at.child());
  }
}
