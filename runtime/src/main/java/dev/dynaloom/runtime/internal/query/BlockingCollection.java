package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.CollectionPage;
import dev.dynaloom.runtime.ConsistentCollectionQuery;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An item collection, or a node with its edges, on the blocking client.
 *
 * @param <R> the result
 */
public record BlockingCollection<R>(
    BlockingLoop loop, Selection selection, Function<CollectionRows, R> assembler)
    implements ConsistentCollectionQuery<R> {
  @Override
  public ConsistentCollectionQuery<R> readBudget(int rows) {
    return new BlockingCollection<>(
        loop, selection.with(options -> options.withBudget(rows)), assembler);
  }

  @Override
  public ConsistentCollectionQuery<R> allowIncomplete() {
    return new BlockingCollection<>(
        loop, selection.with(QueryOptions::withIncompleteAllowed), assembler);
  }

  @Override
  public ConsistentCollectionQuery<R> consistent() {
    return new BlockingCollection<>(loop, selection.with(QueryOptions::withConsistent), assembler);
  }

  @Override
  public R get() {
    return loop.timed(selection.session().options()).run(CollectionReads.get(selection, assembler));
  }

  @Override
  public CollectionPage<R> page(int size, @Nullable String cursor) {
    return loop.timed(selection.session().options())
        .run(CollectionReads.page(selection, assembler, size, cursor));
  }

  @Override
  public Explanation explain() {
    return CollectionReads.explain(selection);
  }
}
