package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConsistentQuery;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A query on the blocking client. A pattern's generated steps extend it.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public class BlockingQuery<T, C> extends BlockingResults<T, C> implements ConsistentQuery<T, C> {
  public BlockingQuery(BlockingLoop loop, QuerySpec<T, C> spec) {
    super(loop, spec);
  }

  @Override
  public final ConsistentQuery<T, C> descending() {
    return new BlockingQuery<>(loop, spec.descending());
  }

  @Override
  public final ConsistentQuery<T, C> limit(int results) {
    return new BlockingQuery<>(loop, spec.with(options -> options.withLimit(results)));
  }

  @Override
  public final ConsistentQuery<T, C> readBudget(int rows) {
    return new BlockingQuery<>(loop, spec.with(options -> options.withBudget(rows)));
  }

  @Override
  public final ConsistentQuery<T, C> allowIncomplete() {
    return new BlockingQuery<>(loop, spec.with(QueryOptions::withIncompleteAllowed));
  }

  @Override
  public final ConsistentQuery<T, C> consistent() {
    return new BlockingQuery<>(loop, spec.with(QueryOptions::withConsistent));
  }

  @Override
  public final ConsistentQuery<T, C> filter(Function<C, Condition> condition) {
    return new BlockingQuery<>(loop, spec.filter(condition));
  }

  @Override
  public final ResultPage<T> pageBefore(int size, @Nullable String cursor) {
    return loop.run(Pages.before(spec, size, cursor));
  }
}
