package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads the page on either side of a cursor, which stands for a gap between two results. */
final class Pages {
  private final Source source;
  private final QueryOptions options;
  private final Cursors cursors;
  private final int size;
  private final List<Map<String, AttributeValue>> rows = new ArrayList<>();

  private Pages(Selection selection, int size) {
    this.size = requireSize(size);
    this.source = new Source(selection, false);
    this.options = selection.options();
    this.cursors = new Cursors(source);
  }

  static <T> Op<ResultPage<T>> after(QuerySpec<T, ?> spec, int size, @Nullable String cursor) {
    return rowsAfter(spec.selection(), size, cursor).map(page -> read(page, spec));
  }

  static Op<ResultPage<Map<String, AttributeValue>>> rowsAfter(
      Selection selection, int size, @Nullable String cursor) {
    return Answering.now(selection).then(chosen -> new Pages(chosen, size).forwards(cursor));
  }

  static <T> Op<ResultPage<T>> before(QuerySpec<T, ?> spec, int size, @Nullable String cursor) {
    return Answering.now(spec.selection())
        .then(chosen -> new Pages(chosen, size).backwards(cursor))
        .map(page -> read(page, spec));
  }

  static int requireSize(int size) {
    if (size < 1) {
      throw new IllegalArgumentException("A page's size must be at least 1, not " + size);
    }
    return size;
  }

  private static <T> ResultPage<T> read(
      ResultPage<Map<String, AttributeValue>> page, QuerySpec<T, ?> spec) {
    return new ResultPage<>(page.items().stream().map(spec.reader()).toList(), page.cursor());
  }

  private Op<ResultPage<Map<String, AttributeValue>>> forwards(@Nullable String cursor) {
    Cursors.Position from = cursors.read(cursor);
    long left = Math.max(0, options.limit() - from.returned());
    Pager pager = new Pager(source, from.places(), Math.min(size, left), options.budget());
    return Answering.requireBackfilled(source.selection())
        .then(ready -> pager.drain(rows::add))
        .map(
            filled ->
                pager.isAtEnd() || rows.size() == left
                    ? ResultPage.of(rows, null)
                    : page(from.returned() + rows.size(), pager.places()));
  }

  private Op<ResultPage<Map<String, AttributeValue>>> backwards(@Nullable String cursor) {
    Op<Cursors.Position> position = cursor == null ? end() : Op.done(cursors.read(cursor));
    return Answering.requireBackfilled(source.selection())
        .then(ready -> position)
        .then(this::backwardsFrom);
  }

  private Op<ResultPage<Map<String, AttributeValue>>> backwardsFrom(Cursors.Position from) {
    Source reversed = new Source(source.selection().with(QueryOptions::reversed), false);
    // With a row to spare, the first page is seen to be the first, and gets no cursor.
    Pager pager = new Pager(reversed, reversed(from.places()), size, options.budget()).withSpare(1);
    return pager
        .drain(rows::add)
        .map(
            filled -> {
              Collections.reverse(rows);
              return pager.isAtEnd()
                  ? ResultPage.of(rows, null)
                  : page(Math.max(0, from.returned() - rows.size()), reversed(pager.places()));
            });
  }

  /** The gap after the last result. Under a limit, only counting from the start finds it. */
  private Op<Cursors.Position> end() {
    if (options.limit() == QueryOptions.UNBOUNDED) {
      return Op.done(new Cursors.Position(0, Collections.nCopies(source.lanes(), Lane.Place.END)));
    }
    Feed keys = Feed.ofKeys(source.selection());
    AtomicLong count = new AtomicLong();
    return keys.drain(found -> count.addAndGet(found.size()))
        .map(ended -> new Cursors.Position(count.get(), keys.places()));
  }

  private ResultPage<Map<String, AttributeValue>> page(long returned, List<Lane.Place> places) {
    return ResultPage.of(rows, cursors.write(new Cursors.Position(returned, places)));
  }

  private static List<Lane.Place> reversed(List<Lane.Place> places) {
    return places.stream().map(Lane.Place::reversed).toList();
  }
}
