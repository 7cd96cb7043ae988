package dev.dynaloom.runtime.internal.op;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The daemon threads that one blocking fan-out borrows. */
final class Helpers {
  static final Executor POOL =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "dynaloom-worker");
            thread.setDaemon(true);
            return thread;
          });

  private final Set<Thread> running = new HashSet<>();
  private int unfinished;
  private boolean interrupted;
  private @Nullable Error error;

  synchronized void start(Runnable work) {
    POOL.execute(() -> run(work));
    unfinished++;
  }

  /**
   * Waits for all. An interrupt is passed on to them and does not end the wait, or writes would go
   * on after their call had said what was left.
   */
  synchronized void await() {
    while (unfinished > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
        running.forEach(Thread::interrupt);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (error != null) {
      throw error;
    }
  }

  private void run(Runnable work) {
    Error thrown = null;
    try {
      enter();
      work.run();
    } catch (Error e) {
      thrown = e;
    } finally {
      leave(thrown);
    }
  }

  private synchronized void enter() {
    running.add(Thread.currentThread());
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void leave(@Nullable Error thrown) {
    error = error == null ? thrown : error;
    running.remove(Thread.currentThread());
    unfinished--;
    notifyAll();
  }
}
