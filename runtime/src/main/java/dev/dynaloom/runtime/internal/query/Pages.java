package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads the page on either side of a cursor, which stands for a gap between two results. */
final class Pages<T> {
  private final Source source;
  private final QueryOptions options;
  private final Cursors cursors;
  private final int size;
  private final Function<Map<String, AttributeValue>, T> reader;
  private final List<T> results = new ArrayList<>();

  private Pages(Selection selection, Function<Map<String, AttributeValue>, T> reader, int size) {
    this.reader = reader;
    this.size = requireSize(size);
    this.source = new Source(selection, false);
    this.options = selection.options();
    this.cursors = new Cursors(source);
  }

  static <T> Op<ResultPage<T>> after(QuerySpec<T, ?> spec, int size, @Nullable String cursor) {
    return after(spec.selection(), spec.reader(), size, cursor);
  }

  static <T> Op<ResultPage<T>> after(
      Selection selection,
      Function<Map<String, AttributeValue>, T> reader,
      int size,
      @Nullable String cursor) {
    return Answering.now(selection)
        .then(chosen -> new Pages<>(chosen, reader, size).forwards(cursor));
  }

  static <T> Op<ResultPage<T>> before(QuerySpec<T, ?> spec, int size, @Nullable String cursor) {
    return Answering.now(spec.selection())
        .then(chosen -> new Pages<>(chosen, spec.reader(), size).backwards(cursor));
  }

  static int requireSize(int size) {
    if (size < 1) {
      throw new IllegalArgumentException("A page's size must be at least 1, not " + size);
    }
    return size;
  }

  private Op<ResultPage<T>> forwards(@Nullable String cursor) {
    Cursors.Position from = cursors.read(cursor);
    long left = Math.max(0, options.limit() - from.returned());
    Pager pager = new Pager(source, from.places(), Math.min(size, left), options.budget());
    return Answering.requireBackfilled(source.selection())
        .then(ready -> pager.drain(reader, results::add))
        .map(
            filled ->
                pager.isAtEnd() || results.size() == left
                    ? ResultPage.of(results, null)
                    : page(from.returned() + results.size(), pager.places()));
  }

  private Op<ResultPage<T>> backwards(@Nullable String cursor) {
    Op<Cursors.Position> position = cursor == null ? end() : Op.done(cursors.read(cursor));
    return Answering.requireBackfilled(source.selection())
        .then(ready -> position)
        .then(this::backwardsFrom);
  }

  private Op<ResultPage<T>> backwardsFrom(Cursors.Position from) {
    Source reversed = new Source(source.selection().with(QueryOptions::reversed), false);
    // With a row to spare, the first page is seen to be the first, and gets no cursor.
    Pager pager = new Pager(reversed, reversed(from.places()), size, options.budget()).withSpare(1);
    return pager
        .drain(reader, results::add)
        .map(
            filled -> {
              Collections.reverse(results);
              return pager.isAtEnd()
                  ? ResultPage.of(results, null)
                  : page(Math.max(0, from.returned() - results.size()), reversed(pager.places()));
            });
  }

  /** The gap after the last result. Under a limit, only counting from the start finds it. */
  private Op<Cursors.Position> end() {
    if (options.limit() == QueryOptions.UNBOUNDED) {
      return Op.done(new Cursors.Position(0, Collections.nCopies(source.lanes(), Lane.Place.END)));
    }
    Feed all =
        Feed.forCounting(
            source
                .selection()
                .with(current -> current.withUnreadable(current.unreadable().silently())));
    return all.count(reader).map(count -> new Cursors.Position(count, all.places()));
  }

  private ResultPage<T> page(long returned, List<Lane.Place> places) {
    return ResultPage.of(results, cursors.write(new Cursors.Position(returned, places)));
  }

  private static List<Lane.Place> reversed(List<Lane.Place> places) {
    return places.stream().map(Lane.Place::reversed).toList();
  }
}
