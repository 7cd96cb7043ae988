package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Runs a query or a scan on the blocking client.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public abstract class BlockingResults<T, C> implements QueryResults<T> {
  protected final BlockingLoop loop;
  protected final QuerySpec<T, C> spec;

  BlockingResults(BlockingLoop loop, QuerySpec<T, C> spec) {
    this.loop = loop;
    this.spec = spec;
  }

  @Override
  public final List<T> list() {
    return loop.run(Reads.list(spec.selection(), spec.reader()));
  }

  @Override
  public final Stream<T> stream() {
    return StreamSupport.stream(new Results(), false);
  }

  @Override
  public final Optional<T> first() {
    return loop.run(Reads.first(spec));
  }

  @Override
  public final long count() {
    return loop.run(Reads.count(spec));
  }

  @Override
  public final ResultPage<T> page(int size, @Nullable String cursor) {
    return loop.run(Pages.after(spec, size, cursor));
  }

  @Override
  public final Explanation explain() {
    return Reads.explain(spec.selection());
  }

  /** Fetches the next response only when the last is used up. */
  private final class Results extends Spliterators.AbstractSpliterator<T> {
    private final Feed feed = Feed.of(spec.selection());
    private final Deque<Map<String, AttributeValue>> held = new ArrayDeque<>();

    Results() {
      super(Long.MAX_VALUE, ORDERED | NONNULL);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
      T result = null;
      while (result == null) {
        if (held.isEmpty()) {
          held.addAll(loop.run(feed.next()));
        }
        if (held.isEmpty()) {
          return false;
        }
        result = feed.resultOf(held.remove(), spec.reader());
      }
      action.accept(result);
      return true;
    }
  }
}
