package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.BudgetExceededException;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One run of a query from its start to its end, which a spent read budget fails. */
public final class Feed {
  private final Selection selection;
  private final boolean keysOnly;
  private final Runnable meter;
  private @Nullable Pager pager;

  private Feed(Selection selection, boolean keysOnly, Runnable meter) {
    this.meter = meter;
    this.selection = selection;
    this.keysOnly = keysOnly;
  }

  /** A run that reads whole rows. */
  public static Feed of(Selection selection) {
    return metered(selection, () -> {});
  }

  /** A run that calls {@code meter} before each request, and fails if that throws. */
  public static Feed metered(Selection selection, Runnable meter) {
    return new Feed(selection, false, meter);
  }

  /**
   * A run that reads only what it takes to tell which rows are results: keys, unless it must see
   * that a row can be read.
   */
  static Feed forCounting(Selection selection) {
    return new Feed(selection, !selection.options().unreadable().areSkipped(), () -> {});
  }

  /** Gives the next rows, or none at the end. One call must finish before the next begins. */
  public Op<List<Map<String, AttributeValue>>> next() {
    return Op.defer(
        () -> {
          if (pager != null) {
            return next(pager);
          }
          return Answering.now(selection)
              .then(
                  chosen -> {
                    Pager started = start(new Source(chosen, keysOnly)).metered(meter);
                    return Answering.requireBackfilled(chosen)
                        .then(
                            ready -> {
                              pager = started;
                              return next(started);
                            });
                  });
        });
  }

  /** Hands all the remaining results to the sink. */
  public <T> Op<Op.Nothing> drain(
      Function<Map<String, AttributeValue>, T> reader, Consumer<T> sink) {
    return next()
        .then(
            rows -> {
              Objects.requireNonNull(pager).readInto(rows, reader, sink);
              return isFinished() ? Op.NOTHING : drain(reader, sink);
            });
  }

  /** See {@link Pager#resultOf}. */
  <T> @Nullable T resultOf(
      Map<String, AttributeValue> row, Function<Map<String, AttributeValue>, T> reader) {
    return Objects.requireNonNull(pager).resultOf(row, reader);
  }

  /** Counts the remaining results. */
  Op<Long> count(Function<Map<String, AttributeValue>, ?> reader) {
    AtomicLong count = new AtomicLong();
    return drain(keysOnly ? row -> row : reader::apply, (Object result) -> count.incrementAndGet())
        .map(ended -> count.get());
  }

  /** Whether it is known, without another request, that no row is left. */
  boolean isFinished() {
    return pager != null && pager.isFinished();
  }

  /** Where each lane stands, once rows have been asked for. */
  List<Lane.Place> places() {
    return Objects.requireNonNull(pager).places();
  }

  static Pager start(Source source) {
    QueryOptions options = source.selection().options();
    return new Pager(
        source,
        Collections.nCopies(source.lanes(), Lane.Place.START),
        options.limit(),
        options.budget());
  }

  private Op<List<Map<String, AttributeValue>>> next(Pager running) {
    return running
        .next()
        .then(
            rows -> {
              if (running.read() > selection.options().budget()) {
                throw new BudgetExceededException(
                    "%s needs more than its read budget of %s rows. Raise the budget, narrow the query, or read it in pages"
                        .formatted(selection.pattern().name(), selection.options().budget()));
              }
              // One row beyond the budget tells an answer that fits exactly from one that does not.
              return rows.isEmpty() && !running.isFinished()
                  ? running.fetch().then(fetched -> next(running))
                  : Op.done(rows);
            });
  }
}
