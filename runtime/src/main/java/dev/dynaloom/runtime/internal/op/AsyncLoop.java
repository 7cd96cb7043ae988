package dev.dynaloom.runtime.internal.op;

import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;

/** Runs operations without blocking. Cancelling the future stops one before its next request. */
public final class AsyncLoop {
  private final DynamoDbAsyncClient client;
  private final @Nullable Duration timeout;

  public AsyncLoop(DynamoDbAsyncClient client) {
    this(Objects.requireNonNull(client, "client"), null);
  }

  private AsyncLoop(DynamoDbAsyncClient client, @Nullable Duration timeout) {
    this.client = client;
    this.timeout = timeout;
  }

  public DynamoDbAsyncClient client() {
    return client;
  }

  /** A loop that holds each whole run to the options' timeout. */
  public AsyncLoop timed(TableOptions options) {
    return new AsyncLoop(client, options.timeout().orElse(null));
  }

  public <T> CompletableFuture<T> run(Op<T> operation) {
    CompletableFuture<T> result = new CompletableFuture<>();
    drive(new Run<>(operation), result, result, Deadline.after(timeout));
    return result;
  }

  /** As {@link #run}, for an operation whose result nobody wants. */
  @SuppressWarnings({"NullAway", "FutureReturnValueIgnored"}) // Null is the only Void.
  public CompletableFuture<Void> runVoid(Op<?> operation) {
    CompletableFuture<Void> result = new CompletableFuture<>();
    CompletableFuture<Op.Nothing> ended = new CompletableFuture<>();
    ended.whenComplete(
        (nothing, cause) -> {
          if (cause == null) {
            result.complete(null);
          } else {
            result.completeExceptionally(cause);
          }
        });
    drive(new Run<>(operation.discard()), ended, result, Deadline.after(timeout));
    return result;
  }

  /** Loops while answers are at hand, and otherwise is called again when the next one comes. */
  @SuppressWarnings("FutureReturnValueIgnored") // drive puts every outcome into the result.
  private <T> void drive(
      Run<T> run, CompletableFuture<T> result, Future<?> caller, Deadline deadline) {
    try {
      for (Op<?> effect = run.nextEffect(); effect != null; effect = run.nextEffect()) {
        if (caller.isDone()) {
          throw new CancellationException();
        }
        CompletableFuture<?> answer = start(effect, caller, deadline);
        if (!answer.isDone()) {
          answer.whenComplete(
              (value, cause) -> {
                accept(run, answer);
                drive(run, result, caller, deadline);
              });
          return;
        }
        accept(run, answer);
      }
      result.complete(run.result());
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(e);
    }
  }

  private CompletableFuture<?> start(Op<?> effect, Future<?> caller, Deadline deadline) {
    if (effect instanceof Op.Call<?> call) {
      try {
        deadline.check();
        return call.async().apply(client, deadline);
      } catch (RuntimeException e) {
        return CompletableFuture.failedFuture(e);
      }
    }
    if (effect instanceof Op.Wait wait) {
      // On two cores or fewer, the default executor would start a thread for each wait.
      Executor later =
          CompletableFuture.delayedExecutor(
              deadline.shorten(wait.duration()), TimeUnit.NANOSECONDS, Helpers.POOL);
      return CompletableFuture.supplyAsync(
          () -> {
            deadline.check();
            return Op.Nothing.NOTHING;
          },
          later);
    }
    FanOut<?> fanOut = new FanOut<>((Op.All<?>) effect);
    CompletableFuture<?>[] workers = new CompletableFuture<?>[fanOut.workers()];
    for (int i = 0; i < workers.length; i++) {
      CompletableFuture<Op.Nothing> worker = new CompletableFuture<>();
      drive(new Run<>(fanOut.worker()), worker, caller, deadline);
      workers[i] = worker;
    }
    return CompletableFuture.allOf(workers).thenApply(ended -> fanOut.results());
  }

  private static void accept(Run<?> run, CompletableFuture<?> answer) {
    try {
      run.succeed(answer.join());
    } catch (CompletionException e) {
      run.fail(e.getCause() instanceof RuntimeException cause ? cause : e);
    } catch (CancellationException e) {
      run.fail(e);
    }
  }
}
