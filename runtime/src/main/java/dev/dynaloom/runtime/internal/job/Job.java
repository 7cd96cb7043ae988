package dev.dynaloom.runtime.internal.job;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableJobProgress;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One worker's run of some long work: it keeps the rate and tells the progress. Safe for several
 * segments.
 */
public final class Job {
  /** For the calls that take no options. */
  public static final TableJobOptions UNBOUNDED =
      TableJobOptions.defaults().withRowsPerSecond(Integer.MAX_VALUE);

  private static final String RESUMED = ", from a saved place";

  private final Session session;
  private final String name;
  private final TableJobOptions options;
  private String step = "";
  private long seen;
  private long changed;

  /** The time, by {@link System#nanoTime}, at which the rate has allowed all the rows so far. */
  private long due = System.nanoTime();

  /** The name is the one that listeners and messages give to the requests. */
  public Job(Session session, String name, TableJobOptions options) {
    session.guard().requireOpen(name);
    this.session = session;
    this.name = name;
    this.options = Objects.requireNonNull(options, "options");
    List<String> known = session.layout().types().stream().map(TypeLayout::name).sorted().toList();
    for (String type : options.types()) {
      if (!known.contains(type)) {
        throw new IllegalArgumentException(
            "Table %s has no type with the stored name \"%s\". It has %s"
                .formatted(session.table(), type, String.join(", ", known)));
      }
    }
  }

  public Session session() {
    return session;
  }

  public String name() {
    return name;
  }

  public TableJobOptions options() {
    return options;
  }

  public boolean takesAllTypes() {
    return options.types().isEmpty();
  }

  public boolean takes(String type) {
    return takesAllTypes() || options.types().contains(type);
  }

  /** Few enough that a page of each segment at once stays within a second's rate. */
  public int pageRows() {
    return Math.max(1, Math.min(TableScan.PAGE_ROWS, options.rowsPerSecond() / TableScan.SEGMENTS));
  }

  public synchronized void begin(String step) {
    this.step = step;
    report();
  }

  /** The counts of the step then leave out what an earlier run did. */
  synchronized void noteResumed() {
    if (!step.endsWith(RESUMED)) {
      begin(step + RESUMED);
    }
  }

  public synchronized void countChanged(long rows) {
    changed += rows;
  }

  public synchronized long seen() {
    return seen;
  }

  public synchronized long changed() {
    return changed;
  }

  /** Does the work on some rows, reports it, and then waits until the rate has allowed them. */
  public Op<Op.Nothing> paced(int rows, Supplier<Op<Op.Nothing>> work) {
    return Op.defer(
        () -> {
          long start = System.nanoTime();
          return work.get().then(done -> Op.pause(account(rows, start)));
        });
  }

  /**
   * Scans the whole table, whichever worker this is, and saves no place. Pages come side by side.
   */
  public Op<Op.Nothing> everyPage(Function<TableScan.Page, Op<Op.Nothing>> visitor) {
    return Op.<TableScan.Segment, Op.Nothing>each(
            segments(0, 1),
            session.options().parallelism(),
            segment -> scan(segment, null, pageRows(), visitor))
        .discard();
  }

  /**
   * As {@link #everyPage}, one at a time. The pages are large, for a visitor that reads no more.
   */
  public Op<Op.Nothing> everyPageInTurn(Function<TableScan.Page, Op<Op.Nothing>> visitor) {
    return scan(new TableScan.Segment(0, 1), null, options.rowsPerSecond(), visitor);
  }

  Op<Op.Nothing> scan(
      TableScan.Segment segment,
      @Nullable RowKey after,
      int pageRows,
      Function<TableScan.Page, Op<Op.Nothing>> visitor) {
    return new TableScan(session, name)
        .from(
            segment, after, pageRows, page -> paced(page.rows().size(), () -> visitor.apply(page)));
  }

  static List<TableScan.Segment> segments(int worker, int workers) {
    return IntStream.range(0, TableScan.SEGMENTS)
        .mapToObj(
            i ->
                new TableScan.Segment(
                    worker * TableScan.SEGMENTS + i, workers * TableScan.SEGMENTS))
        .toList();
  }

  /** Time that a slow stretch left unused is not made up for, which would be a burst. */
  private synchronized Duration account(int rows, long start) {
    seen += rows;
    report();
    due += Math.max(0, start - due) + TimeUnit.SECONDS.toNanos(rows) / options.rowsPerSecond();
    return Duration.ofNanos(Math.max(0, due - System.nanoTime()));
  }

  private void report() {
    options.progress().accept(new TableJobProgress(step, seen, changed));
  }
}
