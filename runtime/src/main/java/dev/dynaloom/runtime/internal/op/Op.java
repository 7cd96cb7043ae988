package dev.dynaloom.runtime.internal.op;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * An operation, written once for both clients. Building one does nothing; {@link BlockingLoop} or
 * {@link AsyncLoop} runs it, in constant stack however long it goes on. A function given to it may
 * throw, which fails the operation.
 *
 * @param <T> its result, which is never null
 */
public sealed interface Op<T> {
  Op<Nothing> NOTHING = done(Nothing.NOTHING);

  /** The result of an operation that has none. */
  enum Nothing {
    NOTHING
  }

  /** Is finished. */
  record Done<T>(T value) implements Op<T> {}

  /** Sends a request, by whichever client the loop has, and gives it up at the deadline. */
  record Call<T>(
      BiFunction<DynamoDbClient, Deadline, T> blocking,
      BiFunction<DynamoDbAsyncClient, Deadline, CompletableFuture<T>> async)
      implements Op<T> {}

  /** Calls code that may block. */
  record Blocking<T>(Supplier<T> work) implements Op<T> {}

  /** Lets time pass. */
  record Wait(Duration duration) implements Op<Nothing> {}

  /** Runs several, at most {@code parallelism} at once. After a failure no more are started. */
  record All<T>(List<Op<T>> operations, int parallelism) implements Op<List<T>> {}

  /** Runs {@code first}, and continues from its result or its failure. */
  record Then<S, T>(
      Op<S> first,
      Function<? super S, Op<T>> onSuccess,
      @Nullable Function<RuntimeException, Op<T>> onFailure)
      implements Op<T> {}

  static <T> Op<T> done(T value) {
    return new Done<>(value);
  }

  /** Builds the operation only when it runs, and anew for each run. */
  static <T> Op<T> defer(Supplier<Op<T>> operation) {
    return NOTHING.then(nothing -> operation.get());
  }

  /**
   * Calls the user's code, which may block, and so must stay off the asynchronous client's threads.
   */
  static <T> Op<T> blocking(Supplier<T> work) {
    return new Blocking<>(work);
  }

  static Op<Nothing> pause(Duration duration) {
    return duration.isZero() ? NOTHING : new Wait(duration);
  }

  /** Gives the results in the order of the operations. */
  static <T> Op<List<T>> all(List<Op<T>> operations, int parallelism) {
    return switch (operations.size()) {
      case 0 -> done(List.of());
      case 1 -> operations.get(0).map(List::of);
      default -> new All<>(operations, parallelism);
    };
  }

  /** Runs an operation for each input, building each only when its turn comes. */
  static <I, T> Op<List<T>> each(
      Collection<? extends I> inputs, int parallelism, Function<I, Op<T>> operation) {
    List<Op<T>> operations = new ArrayList<>(inputs.size());
    for (I input : inputs) {
      operations.add(defer(() -> operation.apply(input)));
    }
    return all(operations, parallelism);
  }

  default <R> Op<R> then(Function<? super T, Op<R>> next) {
    return new Then<>(this, next, null);
  }

  /** Continues either way; {@code onFailure} does not see failures of {@code onSuccess}. */
  default <R> Op<R> then(
      Function<? super T, Op<R>> onSuccess, Function<RuntimeException, Op<R>> onFailure) {
    return new Then<>(this, onSuccess, onFailure);
  }

  default <R> Op<R> map(Function<? super T, ? extends R> function) {
    return then(value -> done(function.apply(value)));
  }

  default Op<T> recover(Function<RuntimeException, Op<T>> onFailure) {
    return then(Op::done, onFailure);
  }

  default Op<Nothing> discard() {
    return then(value -> NOTHING);
  }
}
