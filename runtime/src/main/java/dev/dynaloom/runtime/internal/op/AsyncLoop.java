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
  private final TableOptions options;
  private final @Nullable Duration timeout;

  /** What all the runs of one call share. */
  private record Caller(Future<?> future, Deadline deadline, CallThreads threads) {}

  public AsyncLoop(DynamoDbAsyncClient client) {
    this(Objects.requireNonNull(client, "client"), TableOptions.defaults(), null);
  }

  private AsyncLoop(DynamoDbAsyncClient client, TableOptions options, @Nullable Duration timeout) {
    this.client = client;
    this.options = options;
    this.timeout = timeout;
  }

  public DynamoDbAsyncClient client() {
    return client;
  }

  /** A loop on the options' threads that holds each whole run to their timeout. */
  public AsyncLoop timed(TableOptions options) {
    return new AsyncLoop(client, options, options.timeout().orElse(null));
  }

  /** A loop on the options' threads, for work that takes as long as the table is large. */
  public AsyncLoop untimed(TableOptions options) {
    return new AsyncLoop(client, options, null);
  }

  public <T> CompletableFuture<T> run(Op<T> operation) {
    CompletableFuture<T> result = new CompletableFuture<>();
    begin(operation, result, result);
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
    begin(operation.discard(), ended, result);
    return result;
  }

  private <T> void begin(Op<T> operation, CompletableFuture<T> result, Future<?> future) {
    try {
      drive(
          new Run<>(operation),
          result,
          new Caller(future, Deadline.after(timeout), CallThreads.capture(options)));
    } catch (RuntimeException e) {
      result.completeExceptionally(e);
    }
  }

  /** Loops while answers are at hand, and otherwise is called again when the next one comes. */
  @SuppressWarnings("FutureReturnValueIgnored") // drive puts every outcome into the result.
  private <T> void drive(Run<T> run, CompletableFuture<T> result, Caller caller) {
    try {
      for (Op<?> effect = run.nextEffect(); effect != null; effect = run.nextEffect()) {
        if (caller.future().isDone()) {
          throw new CancellationException();
        }
        CompletableFuture<?> answer = start(effect, caller);
        if (!answer.isDone()) {
          // Wrapped here, where a failure to wrap still reaches the result.
          Runnable resume =
              caller
                  .threads()
                  .context()
                  .apply(
                      () -> {
                        accept(run, answer);
                        drive(run, result, caller);
                      });
          answer.whenComplete((value, cause) -> resume.run());
          return;
        }
        accept(run, answer);
      }
      result.complete(run.result());
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(e);
    }
  }

  private CompletableFuture<?> start(Op<?> effect, Caller caller) {
    Deadline deadline = caller.deadline();
    if (effect instanceof Op.Blocking<?> blocking) {
      return CompletableFuture.supplyAsync(blocking.work(), caller.threads()::insist);
    }
    if (effect instanceof Op.Call<?> call) {
      try {
        deadline.check();
        return call.async().apply(client, deadline);
      } catch (RuntimeException e) {
        return CompletableFuture.failedFuture(e);
      }
    }
    if (effect instanceof Op.Wait wait) {

      Executor later =
          CompletableFuture.delayedExecutor(
              deadline.shorten(wait.duration()), TimeUnit.NANOSECONDS, caller.threads()::insist);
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
      drive(new Run<>(fanOut.worker()), worker, caller);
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
