package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.job.SharedScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.IdempotencyMark;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** One worker's audit or repair. Its pages may come from several threads. */
public final class TableAudit {
  private static final String COUNTS_STEP = "Check the counts of nodes";

  private final Job job;
  private final Session session;
  private final Session segment;
  private final DamageFinder finder;
  private final SharedScan share;

  /** Whether the counts of the job's nodes depend on rows that may lie anywhere in the table. */
  private final boolean hasCounters;

  private final AtomicLong rows = new AtomicLong();
  private final FindingLog findings = new FindingLog();
  private final FindingLog mended = new FindingLog();

  private TableAudit(Job job) {
    this.job = job;
    this.session = job.session();
    this.segment = new TableScan(session, job.name()).withinASegment();
    this.finder = DamageFinder.of(segment, job.name());
    this.share = new SharedScan(job, SavedPlaces.ifNamed(job));
    this.hasCounters =
        session.layout().types().stream()
            .anyMatch(
                type ->
                    job.takes(type.name())
                        && !session.schema().binding(type.name()).counters().isEmpty());
  }

  public static Op<AuditReport> audit(Session session, TableJobOptions options) {
    return new TableAudit(new Job(session, "audit", options)).audit();
  }

  public static Op<AuditReport> repair(Session session, TableJobOptions options) {
    return new TableAudit(new Job(session, "repair", options)).repair();
  }

  /** Corrects the counts of every node, and returns the nodes that could not be counted. */
  public static Op<List<Finding>> recount(Job job) {
    TableAudit audit = new TableAudit(job);
    return EdgeTally.ofTable(job, type -> true)
        .then(audit::correctCounts)
        .map(done -> audit.findings.list());
  }

  private Op<AuditReport> audit() {
    return checkRows(
            "Check the rows",
            page ->
                inspect(page)
                    .map(
                        damaged -> {
                          damaged.forEach(damage -> damage.findings().forEach(findings::add));
                          return damaged.isEmpty();
                        }))
        .then(tally -> ofWholeTable(tally, false))
        .then(tally -> tally.forSuspects(EdgeRecount.checking(job, findings::add)::run))
        .then(done -> end());
  }

  /** Rows first, then counts, then the interrupted calls that need both. */
  private Op<AuditReport> repair() {
    RepairQueue repairs =
        new RepairQueue(
            finder,
            RowRepair.forRepair(segment, job.name()),
            gone -> gone.forEach(this::noteMended),
            left -> left.findings().forEach(findings::add));
    return checkRows(
            "Check and mend the rows",
            page ->
                inspect(page)
                    .then(repairs::mend)
                    .then(left -> removeLapsedMarks(page).map(removed -> left.isEmpty())))
        .then(
            tally ->
                repairs
                    .tryAgainKeepingCalls()
                    .then(done -> ofWholeTable(tally, mendedACountedValue())))
        .then(this::correctCounts)
        .then(done -> repairs.finishCalls())
        .then(done -> end());
  }

  /** A page with a finding is not passed over by a resumed run, whose report would then lack it. */
  private Op<EdgeTally> checkRows(String step, Function<TableScan.Page, Op<Boolean>> check) {
    job.begin(step);
    EdgeTally tally = new EdgeTally(job, job::takes);
    return share
        .run(
            session.options().parallelism(),
            page -> {
              page.rows().forEach(tally::add);
              return check.apply(page).map(sound -> sound && (hasCounters || tally.isBalanced()));
            })
        .map(done -> tally);
  }

  /**
   * A tally of a part of the table says nothing, so the first worker then scans all of it for the
   * others.
   *
   * @param isOutdated whether this run has itself moved counts since it began the tally
   */
  private Op<EdgeTally> ofWholeTable(EdgeTally tally, boolean isOutdated) {
    job.begin(COUNTS_STEP);
    if (!hasCounters || (share.sawWholeTable() && !isOutdated)) {
      return Op.done(tally);
    }
    return job.options().worker() == 0
        ? EdgeTally.ofTable(job, job::takes)
        : Op.done(new EdgeTally(job, job::takes));
  }

  private Op<List<DamagedRow>> inspect(TableScan.Page page) {
    rows.addAndGet(page.rows().size());
    return finder.confirmed(page, row -> job.takes(row.type()));
  }

  private boolean mendedACountedValue() {
    return mended.types().stream()
        .anyMatch(type -> !session.layout().type(type).references().isEmpty());
  }

  private Op<Op.Nothing> correctCounts(EdgeTally tally) {
    Consumer<Finding> note =
        finding -> {
          if (finding.kind() == Finding.Kind.WRONG_COUNT) {
            noteMended(finding);
          } else {
            findings.add(finding);
          }
        };
    return tally.forSuspects(EdgeRecount.correcting(job, note)::run);
  }

  private void noteMended(Finding finding) {
    mended.add(finding);
    job.countChanged(1);
  }

  /** Without a TTL on the table, nothing else removes them. */
  private Op<Op.Nothing> removeLapsedMarks(TableScan.Page page) {
    Expr lapsed = IdempotencyMark.lapsed(session);
    List<RowKey> marks =
        page.rows().stream()
            .filter(
                row ->
                    job.takesAllTypes()
                        && IdempotencyMark.isMark(session.schema(), row)
                        && lapsed.test(row))
            .map(session.schema()::keyOf)
            .toList();
    return Op.<RowKey, Boolean>each(
            marks,
            segment.options().parallelism(),
            key -> SingleRow.write(session, job.name(), key, row -> row.delete().require(lapsed)))
        .discard();
  }

  private Op<AuditReport> end() {
    return share
        .clearOwn()
        .map(cleared -> new AuditReport(rows.get(), findings.list(), mended.list()));
  }
}
