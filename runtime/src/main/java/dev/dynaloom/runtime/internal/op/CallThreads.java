package dev.dynaloom.runtime.internal.op;

import dev.dynaloom.runtime.TableOptions;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Where one call finds other threads, and how they get its caller's context. */
record CallThreads(Executor executor, UnaryOperator<Runnable> context) {
  private static final Executor POOL =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "dynaloom-worker");
            thread.setDaemon(true);
            return thread;
          });

  /** Must run on the caller's thread. */
  static CallThreads capture(TableOptions options) {
    return new CallThreads(
        options.executor().orElse(POOL),
        options.callerContext().map(Supplier::get).orElse(UnaryOperator.identity()));
  }

  /** For a task that the call can do without. Returns false if the executor refuses it. */
  boolean offer(Runnable task) {
    try {
      executor.execute(context.apply(task));
      return true;
    } catch (RejectedExecutionException full) {
      return false;
    }
  }

  /**
   * For a task without which the call would never end. The user's executor may be full of threads
   * that wait for that call.
   */
  void insist(Runnable task) {
    POOL.execute(context.apply(task));
  }
}
