package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ScanQuery;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import java.util.function.Function;

/**
 * A scan on the blocking client.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public final class BlockingScan<T, C> extends BlockingResults<T, C> implements ScanQuery<T, C> {
  public BlockingScan(BlockingLoop loop, QuerySpec<T, C> spec) {
    super(loop, spec);
  }

  @Override
  public ScanQuery<T, C> limit(int results) {
    return new BlockingScan<>(loop, spec.with(options -> options.withLimit(results)));
  }

  @Override
  public ScanQuery<T, C> readBudget(int rows) {
    return new BlockingScan<>(loop, spec.with(options -> options.withBudget(rows)));
  }

  @Override
  public ScanQuery<T, C> segments(int segments) {
    return new BlockingScan<>(loop, spec.with(options -> options.withSegments(segments)));
  }

  @Override
  public ScanQuery<T, C> consistent() {
    return new BlockingScan<>(loop, spec.with(QueryOptions::withConsistent));
  }

  @Override
  public ScanQuery<T, C> filter(Function<C, Condition> condition) {
    return new BlockingScan<>(loop, spec.filter(condition));
  }
}
