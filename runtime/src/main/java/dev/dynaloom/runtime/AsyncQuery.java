package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@link Query} with futures.
 *
 * @param <T> what it returns
 * @param <C> the conditions of the type that it reads
 */
public interface AsyncQuery<T, C> extends AsyncQueryResults<T> {
  /** See {@link Query#descending()}. */
  AsyncQuery<T, C> descending();

  /** See {@link Query#limit(int)}. */
  AsyncQuery<T, C> limit(int results);

  /** See {@link Query#filter(Function)}. */
  AsyncQuery<T, C> filter(Function<C, Condition> condition);

  /** See {@link Query#readBudget(int)}. */
  AsyncQuery<T, C> readBudget(int rows);

  /** See {@link Query#allowIncomplete()}. */
  AsyncQuery<T, C> allowIncomplete();

  /** See {@link Query#pageBefore(int, String)}. */
  CompletableFuture<ResultPage<T>> pageBefore(int size, @Nullable String cursor);
}
