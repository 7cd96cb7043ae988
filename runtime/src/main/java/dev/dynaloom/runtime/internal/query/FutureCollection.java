package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.AsyncConsistentCollectionQuery;
import dev.dynaloom.runtime.CollectionPage;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An item collection, or a node with its edges, on the asynchronous client.
 *
 * @param <R> the result
 */
public record FutureCollection<R>(
    AsyncLoop loop, Selection selection, Function<CollectionRows, R> assembler)
    implements AsyncConsistentCollectionQuery<R> {
  @Override
  public AsyncConsistentCollectionQuery<R> readBudget(int rows) {
    return new FutureCollection<>(
        loop, selection.with(options -> options.withBudget(rows)), assembler);
  }

  @Override
  public AsyncConsistentCollectionQuery<R> allowIncomplete() {
    return new FutureCollection<>(
        loop, selection.with(QueryOptions::withIncompleteAllowed), assembler);
  }

  @Override
  public AsyncConsistentCollectionQuery<R> consistent() {
    return new FutureCollection<>(loop, selection.with(QueryOptions::withConsistent), assembler);
  }

  @Override
  public CompletableFuture<R> get() {
    return loop.timed(selection.session().options()).run(CollectionReads.get(selection, assembler));
  }

  @Override
  public CompletableFuture<CollectionPage<R>> page(int size, @Nullable String cursor) {
    return loop.timed(selection.session().options())
        .run(CollectionReads.page(selection, assembler, size, cursor));
  }

  @Override
  public Explanation explain() {
    return CollectionReads.explain(selection);
  }
}
