package dev.dynaloom.runtime;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.async.SdkPublisher;

/**
 * {@link QueryResults} with futures. A failure completes the future, and is never thrown.
 *
 * @param <T> what it returns
 */
public interface AsyncQueryResults<T> {
  /** See {@link QueryResults#list()}. */
  CompletableFuture<List<T>> list();

  /** Runs the query for each subscriber, and sends a request only when one has asked for more. */
  SdkPublisher<T> publisher();

  /** See {@link QueryResults#first()}. */
  CompletableFuture<Optional<T>> first();

  /** See {@link QueryResults#count()}. */
  CompletableFuture<Long> count();

  /** See {@link QueryResults#page(int, String)}. */
  CompletableFuture<ResultPage<T>> page(int size, @Nullable String cursor);

  /** See {@link QueryResults#explain()}. */
  Explanation explain();
}
