package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.AsyncQueryResults;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.async.SdkPublisher;

/**
 * Runs a query or a scan on the asynchronous client.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public abstract class AsyncResults<T, C> implements AsyncQueryResults<T> {
  protected final AsyncLoop loop;
  protected final QuerySpec<T, C> spec;

  AsyncResults(AsyncLoop loop, QuerySpec<T, C> spec) {
    this.loop = loop;
    this.spec = spec;
  }

  @Override
  public final CompletableFuture<List<T>> list() {
    return loop.run(Reads.list(spec.selection(), spec.reader()));
  }

  @Override
  public final SdkPublisher<T> publisher() {
    return subscriber -> new FeedSubscription<>(loop, spec, subscriber).start();
  }

  @Override
  public final CompletableFuture<Optional<T>> first() {
    return loop.run(Reads.first(spec));
  }

  @Override
  public final CompletableFuture<Long> count() {
    return loop.run(Reads.count(spec));
  }

  @Override
  public final CompletableFuture<ResultPage<T>> page(int size, @Nullable String cursor) {
    return loop.run(Pages.after(spec, size, cursor));
  }

  @Override
  public final Explanation explain() {
    return Reads.explain(spec.selection());
  }
}
