package dev.dynaloom.runtime.internal.op;

import dev.dynaloom.runtime.DynaloomException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Runs operations on the calling thread, borrowing daemon threads for those that fan out. */
public final class BlockingLoop {
  private final DynamoDbClient client;

  /** Holds the pool, so that it is made only if some operation fans out. */
  private static final class Workers {
    static final ExecutorService POOL =
        Executors.newCachedThreadPool(
            task -> {
              Thread thread = new Thread(task, "dynaloom-worker");
              thread.setDaemon(true);
              return thread;
            });
  }

  public BlockingLoop(DynamoDbClient client) {
    this.client = Objects.requireNonNull(client, "client");
  }

  public <T> T run(Op<T> operation) {
    Run<T> run = new Run<>(operation);
    for (Op<?> effect = run.nextEffect(); effect != null; effect = run.nextEffect()) {
      try {
        run.succeed(perform(effect));
      } catch (RuntimeException e) {
        run.fail(e);
      }
    }
    return run.result();
  }

  private Object perform(Op<?> effect) {
    if (effect instanceof Op.Call<?> call) {
      return call.blocking().apply(client);
    }
    if (effect instanceof Op.Wait wait) {
      try {
        TimeUnit.NANOSECONDS.sleep(wait.duration().toNanos());
        return Op.Nothing.NOTHING;
      } catch (InterruptedException e) {
        throw interrupted(e);
      }
    }
    return runAll(new FanOut<>((Op.All<?>) effect));
  }

  private List<?> runAll(FanOut<?> fanOut) {
    List<Future<?>> others = new ArrayList<>();
    for (int i = 1; i < fanOut.workers(); i++) {
      others.add(Workers.POOL.submit(() -> run(fanOut.worker())));
    }
    try {
      run(fanOut.worker());
      for (Future<?> other : others) {
        other.get();
      }
    } catch (InterruptedException e) {
      fanOut.abort(interrupted(e));
    } catch (ExecutionException e) {
      // A worker catches every RuntimeException.
      throw (Error) Objects.requireNonNull(e.getCause());
    } finally {
      fanOut.stop();
      others.forEach(other -> other.cancel(true));
    }
    return fanOut.results();
  }

  private static RuntimeException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new DynaloomException("The thread was interrupted", cause);
  }
}
