package dev.dynaloom.runtime.internal.op;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The threads that one blocking fan-out borrows. Only those that have begun are waited for, so an
 * executor that is busy, even with the caller itself, cannot hold the call up.
 */
final class Helpers {
  private final CallThreads threads;
  private final Set<Thread> running = new HashSet<>();
  private boolean closed;
  private boolean interrupted;
  private @Nullable Error error;

  Helpers(CallThreads threads) {
    this.threads = threads;
  }

  /** Returns false if no more help is to be had. */
  boolean ask(Runnable work) {
    return threads.offer(() -> run(work));
  }

  /**
   * Waits for all. An interrupt is passed on to them and does not end the wait, or writes would go
   * on after their call had said what was left.
   */
  synchronized void await() {
    closed = true;
    while (!running.isEmpty()) {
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
    if (!enter()) {
      return;
    }
    Error thrown = null;
    try {
      work.run();
    } catch (Error e) {
      thrown = e;
    } finally {
      leave(thrown);
    }
  }

  private synchronized boolean enter() {
    return !closed && running.add(Thread.currentThread());
  }

  private synchronized void leave(@Nullable Error thrown) {
    error = error == null ? thrown : error;
    running.remove(Thread.currentThread());
    if (interrupted) {
      // The interrupt was for this call, not for the executor's next task.
      Thread.interrupted();
    }
    notifyAll();
  }
}
