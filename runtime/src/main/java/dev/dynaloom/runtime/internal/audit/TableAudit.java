package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.IdempotencyMark;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** One audit or one repair of the whole table. Its pages may come from several threads. */
public final class TableAudit {
  private final Session session;
  private final String name;
  private final TableScan scan;
  private final Session segment;
  private final DamageFinder finder;
  private final AtomicLong rows = new AtomicLong();
  private final FindingLog findings = new FindingLog();
  private final FindingLog mended = new FindingLog();

  public TableAudit(Session session, String name) {
    this.session = session;
    this.name = name;
    this.scan = new TableScan(session, name);
    this.segment = scan.withinASegment();
    this.finder = DamageFinder.of(segment, name);
  }

  public Op<AuditReport> audit() {
    return tally(
            page ->
                inspect(page)
                    .then(
                        damaged -> {
                          damaged.forEach(damage -> damage.findings().forEach(findings::add));
                          return Op.NOTHING;
                        }))
        .then(tally -> tally.forSuspects(new EdgeRecount(session, name, false, findings::add)::of))
        .map(done -> report());
  }

  /** Rows first, then counts, then the interrupted calls that need both. */
  public Op<AuditReport> repair() {
    RepairQueue repairs =
        new RepairQueue(
            finder,
            new RowRepair(segment, name, true),
            gone -> gone.forEach(mended::add),
            findings::add);
    return tally(page -> inspect(page).then(repairs::mend).then(left -> removeLapsedMarks(page)))
        // Mending an edge can move counts, and the first tally is then out of date.
        .then(
            tally -> repairs.tryAgain(true).then(done -> mendedAnEdge() ? tally() : Op.done(tally)))
        .then(this::correctCounts)
        .then(done -> repairs.finishCalls())
        .map(done -> report());
  }

  /** Corrects the edge counts alone, and returns the nodes that could not be counted. */
  public static Op<List<Finding>> recount(Session session, String name) {
    TableAudit audit = new TableAudit(session, name);
    return audit.tally().then(audit::correctCounts).map(done -> audit.findings.list());
  }

  private Op<EdgeTally> tally() {
    return tally(page -> Op.NOTHING);
  }

  private Op<EdgeTally> tally(Function<TableScan.Page, Op<Op.Nothing>> visitor) {
    EdgeTally tally = new EdgeTally(session, name);
    return scan.all(
            page -> {
              page.rows().forEach(tally::add);
              return visitor.apply(page);
            })
        .map(done -> tally);
  }

  private Op<List<DamagedRow>> inspect(TableScan.Page page) {
    rows.addAndGet(page.rows().size());
    return finder.confirmed(page, row -> true);
  }

  private boolean mendedAnEdge() {
    return mended.types().stream().anyMatch(type -> session.layout().type(type).isEdge());
  }

  private Op<Op.Nothing> correctCounts(EdgeTally tally) {
    Consumer<Finding> note =
        finding -> (finding.kind() == Finding.Kind.WRONG_COUNT ? mended : findings).add(finding);
    return tally.forSuspects(new EdgeRecount(session, name, true, note)::of);
  }

  /** Without a TTL on the table, nothing else removes them. */
  private Op<Op.Nothing> removeLapsedMarks(TableScan.Page page) {
    Expr lapsed = IdempotencyMark.lapsed(session);
    List<RowKey> marks =
        page.rows().stream()
            .filter(row -> IdempotencyMark.isMark(session.schema(), row) && lapsed.test(row))
            .map(session.schema()::keyOf)
            .toList();
    return Op.<RowKey, Boolean>each(
            marks,
            segment.options().parallelism(),
            key -> SingleRow.write(session, name, key, row -> row.delete().require(lapsed)))
        .discard();
  }

  private AuditReport report() {
    return new AuditReport(rows.get(), findings.list(), mended.list());
  }
}
