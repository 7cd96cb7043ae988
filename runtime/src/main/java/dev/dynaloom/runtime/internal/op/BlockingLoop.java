package dev.dynaloom.runtime.internal.op;

import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * Runs operations on the calling thread, borrowing threads for those that fan out. After an
 * interrupt or the deadline, each request and wait fails before it begins.
 */
public final class BlockingLoop {
  private final DynamoDbClient client;
  private final TableOptions options;
  private final @Nullable Duration timeout;

  public BlockingLoop(DynamoDbClient client) {
    this(Objects.requireNonNull(client, "client"), TableOptions.defaults(), null);
  }

  private BlockingLoop(DynamoDbClient client, TableOptions options, @Nullable Duration timeout) {
    this.client = client;
    this.options = options;
    this.timeout = timeout;
  }

  public DynamoDbClient client() {
    return client;
  }

  /** A loop on the options' threads that holds each whole run to their timeout. */
  public BlockingLoop timed(TableOptions options) {
    return new BlockingLoop(client, options, options.timeout().orElse(null));
  }

  /** A loop on the options' threads, for work that takes as long as the table is large. */
  public BlockingLoop untimed(TableOptions options) {
    return new BlockingLoop(client, options, null);
  }

  public <T> T run(Op<T> operation) {
    return run(operation, Deadline.after(timeout), Thread.currentThread());
  }

  private <T> T run(Op<T> operation, Deadline deadline, Thread caller) {
    Run<T> run = new Run<>(operation);
    for (Op<?> effect = run.nextEffect(); effect != null; effect = run.nextEffect()) {
      try {
        run.succeed(perform(effect, deadline, caller));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        run.fail(new DynaloomException("The thread was interrupted", e));
      } catch (RuntimeException e) {
        run.fail(e);
      }
    }
    return run.result();
  }

  private Object perform(Op<?> effect, Deadline deadline, Thread caller)
      throws InterruptedException {
    if (effect instanceof Op.All<?> all) {
      return runAll(new FanOut<>(all), deadline, caller);
    }
    // A caller that is blocked on a socket cannot pass its interrupt on, so its helpers look.
    if (caller.isInterrupted() || Thread.currentThread().isInterrupted()) {
      throw new InterruptedException();
    }
    if (effect instanceof Op.Blocking<?> blocking) {
      deadline.check();
      return blocking.work().get();
    }
    if (effect instanceof Op.Call<?> call) {
      deadline.check();
      return call.blocking().apply(client, deadline);
    }
    TimeUnit.NANOSECONDS.sleep(deadline.shorten(((Op.Wait) effect).duration()));
    deadline.check();
    return Op.Nothing.NOTHING;
  }

  private List<?> runAll(FanOut<?> fanOut, Deadline deadline, Thread caller) {
    Helpers helpers = new Helpers(CallThreads.capture(options));
    try {
      int workers = 1;
      while (workers < fanOut.workers()
          && helpers.ask(() -> run(fanOut.worker(), deadline, caller))) {
        workers++;
      }
      run(fanOut.worker(), deadline, caller);
    } finally {
      fanOut.stop();
      helpers.await();
    }
    return fanOut.results();
  }
}
