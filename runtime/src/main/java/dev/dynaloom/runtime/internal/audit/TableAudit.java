package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.IdempotencyMark;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** One audit or one repair of the whole table. Its pages may come from several threads. */
public final class TableAudit {
  private final Session session;
  private final String name;
  private final DamageFinder finder;
  private final AtomicLong rows = new AtomicLong();
  private final Queue<Finding> findings = new ConcurrentLinkedQueue<>();
  private final Queue<Finding> mended = new ConcurrentLinkedQueue<>();

  public TableAudit(Session session, String name) {
    this.session = session;
    this.name = name;
    this.finder = new DamageFinder(session, name);
  }

  public Op<AuditReport> audit() {
    return tally(
            page ->
                inspect(page)
                    .then(
                        damaged -> {
                          damaged.forEach(damage -> findings.addAll(damage.findings()));
                          return Op.NOTHING;
                        }))
        .then(tally -> new EdgeRecount(session, name, false).of(tally.suspects()))
        .map(
            wrong -> {
              findings.addAll(wrong);
              return report();
            });
  }

  /** Rows first, then counts, then the interrupted calls that need both. */
  public Op<AuditReport> repair() {
    RepairQueue repairs =
        new RepairQueue(finder, new RowRepair(session, name, true), mended::addAll);
    return tally(page -> inspect(page).then(repairs::mend).then(left -> removeLapsedMarks(page)))
        .then(tally -> repairs.tryAgain().then(done -> correctCounts(tally)))
        .then(done -> repairs.finishCalls())
        .map(
            done -> {
              findings.addAll(repairs.left());
              return report();
            });
  }

  static List<Finding> sorted(Stream<Finding> findings) {
    return findings
        .sorted(
            Comparator.comparing(Finding::partitionKey)
                .thenComparing(Finding::sortKey)
                .thenComparing(Finding::kind))
        .toList();
  }

  private Op<EdgeTally> tally(Function<TableScan.Page, Op<Op.Nothing>> visitor) {
    EdgeTally tally = new EdgeTally(session);
    return new TableScan(session, name)
        .all(
            page -> {
              page.rows().forEach(tally::add);
              return visitor.apply(page);
            })
        .map(done -> tally);
  }

  private Op<List<DamagedRow>> inspect(TableScan.Page page) {
    rows.addAndGet(page.rows().size());
    return finder.confirmed(page);
  }

  /** Mending an edge can move counts, and the first tally is then out of date. */
  private Op<Op.Nothing> correctCounts(EdgeTally first) {
    boolean outdated =
        mended.stream().anyMatch(finding -> session.layout().type(finding.type()).edge() != null);
    return (outdated ? tally(page -> Op.NOTHING) : Op.done(first))
        .then(tally -> new EdgeRecount(session, name, true).of(tally.suspects()))
        .then(
            wrong -> {
              wrong.forEach(
                  finding ->
                      (finding.kind() == Finding.Kind.WRONG_COUNT ? mended : findings)
                          .add(finding));
              return Op.NOTHING;
            });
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
            session.options().parallelism(),
            key -> SingleRow.write(session, name, key, row -> row.delete().require(lapsed)))
        .discard();
  }

  private AuditReport report() {
    return new AuditReport(rows.get(), sorted(findings.stream()), sorted(mended.stream()));
  }
}
