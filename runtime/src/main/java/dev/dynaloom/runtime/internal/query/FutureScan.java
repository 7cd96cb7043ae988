package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.AsyncScanQuery;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import java.util.function.Function;

/**
 * A scan on the asynchronous client.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public final class FutureScan<T, C> extends AsyncResults<T, C> implements AsyncScanQuery<T, C> {
  public FutureScan(AsyncLoop loop, QuerySpec<T, C> spec) {
    super(loop, spec);
  }

  @Override
  public AsyncScanQuery<T, C> limit(int results) {
    return new FutureScan<>(loop, spec.with(options -> options.withLimit(results)));
  }

  @Override
  public AsyncScanQuery<T, C> readBudget(int rows) {
    return new FutureScan<>(loop, spec.with(options -> options.withBudget(rows)));
  }

  @Override
  public AsyncScanQuery<T, C> segments(int segments) {
    return new FutureScan<>(loop, spec.with(options -> options.withSegments(segments)));
  }

  @Override
  public AsyncScanQuery<T, C> consistent() {
    return new FutureScan<>(loop, spec.with(QueryOptions::withConsistent));
  }

  @Override
  public AsyncScanQuery<T, C> filter(Function<C, Condition> condition) {
    return new FutureScan<>(loop, spec.filter(condition));
  }
}
