package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.IdempotencyMark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One run over the table that finds damage, and may mend it. Its pages may come from several
 * threads.
 */
public final class Survey {
  private static final Comparator<Finding> BY_ROW =
      Comparator.comparing(Finding::partitionKey)
          .thenComparing(Finding::sortKey)
          .thenComparing(Finding::kind);

  private final Session session;
  private final String name;
  private final Inspector inspector;
  private final AtomicLong rows = new AtomicLong();
  private final AtomicLong rowsMended = new AtomicLong();
  private final Queue<Inspector.Damage> left = new ConcurrentLinkedQueue<>();
  private final List<Finding> findings = Collections.synchronizedList(new ArrayList<>());
  private final List<Finding> mended = Collections.synchronizedList(new ArrayList<>());

  public Survey(Session session, String name) {
    this.session = session;
    this.name = name;
    this.inspector = new Inspector(session, name);
  }

  public Op<AuditReport> audit() {
    Tally tally = new Tally(session);
    return new TableScan(session, name)
        .all(
            page -> {
              page.rows().forEach(tally::add);
              return inspect(page, type -> true)
                  .then(
                      damaged -> {
                        left.addAll(damaged);
                        return Op.NOTHING;
                      });
            })
        .then(done -> new Recount(session, name, false).of(tally.suspects()))
        .map(
            wrong -> {
              findings.addAll(wrong);
              return report();
            });
  }

  /** Rows first, then counts, then the interrupted calls that need both. */
  public Op<AuditReport> repair() {
    Mender mender = new Mender(session, name, true);
    return new TableScan(session, name)
        .all(
            page ->
                mend(page, type -> true, mender, mended::addAll)
                    .then(count -> removeLapsedMarks(page)))
        .then(done -> mendAgain(mender, mended::addAll))
        .then(done -> correctCounts())
        .then(
            done ->
                Op.<Inspector.Damage, Op.Nothing>each(
                    takeLeft(), 1, damage -> finish(mender, damage)))
        .map(done -> report());
  }

  /** Mends a page's rows of these types, deleting no value, and returns how many stay damaged. */
  public Op<Long> backfill(TableScan.Page page, Set<String> types) {
    return mend(page, types::contains, new Mender(session, name, false), ignored -> {});
  }

  /** Gives the rows that a backfill left damaged another try. */
  public Op<Op.Nothing> backfillAgain() {
    return mendAgain(new Mender(session, name, false), ignored -> {});
  }

  public Op<Op.Nothing> correctCounts() {
    if (session.layout().types().stream()
        .flatMap(type -> Ends.of(type).stream())
        .allMatch(end -> end.counter() == null)) {
      return Op.NOTHING;
    }
    Tally tally = new Tally(session);
    return new TableScan(session, name)
        .all(
            page -> {
              page.rows().forEach(tally::add);
              return Op.NOTHING;
            })
        .then(done -> new Recount(session, name, true).of(tally.suspects()))
        .then(
            wrong -> {
              wrong.forEach(
                  finding ->
                      (finding.kind() == Finding.Kind.WRONG_COUNT ? mended : findings)
                          .add(finding));
              return Op.NOTHING;
            });
  }

  public long rows() {
    return rows.get();
  }

  public long rowsMended() {
    return rowsMended.get();
  }

  /** What keeps a backfill from being complete. Another call's unfinished work does not. */
  public List<Finding> unresolved() {
    return report().findings().stream().filter(Survey::blocksBackfill).toList();
  }

  private Op<List<Inspector.Damage>> inspect(TableScan.Page page, Predicate<String> types) {
    rows.addAndGet(page.rows().size());
    return inspector.inspect(
        page.rows().stream()
            .flatMap(row -> Inspection.of(session, row).stream())
            .filter(row -> types.test(row.binding().type().name()))
            .toList());
  }

  private Op<Long> mend(
      TableScan.Page page,
      Predicate<String> types,
      Mender mender,
      Consumer<List<Finding>> onMended) {
    return inspect(page, types).then(damaged -> mendEach(damaged, mender, onMended));
  }

  /** A guard may have been held by an orphan that the scan came to later. */
  private Op<Op.Nothing> mendAgain(Mender mender, Consumer<List<Finding>> onMended) {
    return mendEach(takeLeft(), mender, onMended).discard();
  }

  private Op<Long> mendEach(
      List<Inspector.Damage> damaged, Mender mender, Consumer<List<Finding>> onMended) {
    return Op.<Inspector.Damage, Boolean>each(
            damaged,
            TableScan.SEGMENTS,
            damage -> mender.mend(damage).map(rest -> note(damage, rest, onMended)))
        .map(blocked -> blocked.stream().filter(Boolean::booleanValue).count());
  }

  private Op<Op.Nothing> finish(Mender mender, Inspector.Damage damage) {
    boolean unfinished =
        damage.findings().stream()
            .anyMatch(finding -> finding.kind() == Finding.Kind.UNFINISHED_WORK);
    if (!unfinished) {
      left.add(damage);
      return Op.NOTHING;
    }
    return mender
        .finish(damage.at())
        .then(done -> inspector.confirm(damage.at()))
        .map(rest -> note(damage, rest, mended::addAll))
        .discard();
  }

  /** Returns whether what is left keeps a backfill from being complete. */
  private boolean note(
      Inspector.Damage damage, Optional<Inspector.Damage> rest, Consumer<List<Finding>> onMended) {
    List<Finding> remaining = rest.map(Inspector.Damage::findings).orElse(List.of());
    List<Finding> gone =
        damage.findings().stream()
            .filter(
                finding -> remaining.stream().noneMatch(still -> still.kind() == finding.kind()))
            .toList();
    if (!gone.isEmpty()
        && remaining.stream().noneMatch(still -> still.kind() == Finding.Kind.DUPLICATE)) {
      rowsMended.incrementAndGet();
      onMended.accept(gone);
    }
    rest.ifPresent(left::add);
    return remaining.stream().anyMatch(Survey::blocksBackfill);
  }

  /** Without a TTL on the table, nothing else removes them. */
  private Op<Op.Nothing> removeLapsedMarks(TableScan.Page page) {
    Expr lapsed = IdempotencyMark.lapsed(session);
    List<RowKey> marks =
        page.rows().stream()
            .filter(lapsed::test)
            .map(session.schema()::keyOf)
            .filter(key -> key.partition().startsWith(IdempotencyMark.KIND + "#"))
            .toList();
    return Op.<RowKey, Op.Nothing>each(
            marks,
            TableScan.SEGMENTS,
            key ->
                new Commit(session, name)
                    .add(
                        (known, writes) -> {
                          if (!known.has(key)) {
                            writes.row(key, key::toString).delete().require(lapsed);
                          }
                        })
                    .run())
        .discard();
  }

  private List<Inspector.Damage> takeLeft() {
    List<Inspector.Damage> taken = List.copyOf(left);
    left.clear();
    return taken;
  }

  private AuditReport report() {
    Stream<Finding> all =
        Stream.concat(
            left.stream().flatMap(damage -> damage.findings().stream()), findings.stream());
    return new AuditReport(
        rows.get(), all.sorted(BY_ROW).toList(), mended.stream().sorted(BY_ROW).toList());
  }

  private static boolean blocksBackfill(Finding finding) {
    return finding.kind() != Finding.Kind.UNFINISHED_WORK;
  }
}
