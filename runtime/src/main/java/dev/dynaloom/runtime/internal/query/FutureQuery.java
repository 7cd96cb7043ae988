package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.AsyncConsistentQuery;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A query on the asynchronous client. A pattern's generated steps extend it.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public class FutureQuery<T, C> extends AsyncResults<T, C> implements AsyncConsistentQuery<T, C> {
  public FutureQuery(AsyncLoop loop, QuerySpec<T, C> spec) {
    super(loop, spec);
  }

  @Override
  public final AsyncConsistentQuery<T, C> descending() {
    return new FutureQuery<>(loop, spec.descending());
  }

  @Override
  public final AsyncConsistentQuery<T, C> limit(int results) {
    return new FutureQuery<>(loop, spec.with(options -> options.withLimit(results)));
  }

  @Override
  public final AsyncConsistentQuery<T, C> readBudget(int rows) {
    return new FutureQuery<>(loop, spec.with(options -> options.withBudget(rows)));
  }

  @Override
  public final AsyncConsistentQuery<T, C> allowIncomplete() {
    return new FutureQuery<>(loop, spec.with(QueryOptions::withIncompleteAllowed));
  }

  @Override
  public final AsyncConsistentQuery<T, C> consistent() {
    return new FutureQuery<>(loop, spec.with(QueryOptions::withConsistent));
  }

  @Override
  public final AsyncConsistentQuery<T, C> filter(Function<C, Condition> condition) {
    return new FutureQuery<>(loop, spec.filter(condition));
  }

  @Override
  public final CompletableFuture<ResultPage<T>> pageBefore(int size, @Nullable String cursor) {
    return loop.run(Pages.before(spec, size, cursor));
  }
}
