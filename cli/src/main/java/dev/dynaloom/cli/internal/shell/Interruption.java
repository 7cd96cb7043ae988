package dev.dynaloom.cli.internal.shell;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/**
 * Turns Ctrl-C, or a scheduler's SIGTERM, into an interrupt of the work, which then says how to go
 * on.
 */
public final class Interruption {
  /** Well within the 30 seconds that Kubernetes and AWS Batch wait before they kill. */
  private static final int PATIENCE_SECONDS = 10;

  private static volatile boolean signalled;
  private static volatile boolean waitsForInput;

  private Interruption() {}

  /** Runs the work on this thread. After a signal, Java exits with that signal's status. */
  public static int stoppingOnASignal(IntSupplier work) {
    Thread worker = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    Thread hook = new Thread(() -> stop(worker, ended));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return work.getAsInt();
    } finally {
      ended.countDown();
    }
  }

  /** Some libraries swallow the interrupt, so the signal is remembered too. */
  public static boolean hasCome() {
    return signalled || Thread.currentThread().isInterrupted();
  }

  /** For loops that send no request. */
  public static void check() {
    if (hasCome()) {
      throw new CommandFailure("Stopped.");
    }
  }

  /** No interrupt ends a read of the standard input, so a signal does not wait for one. */
  static void setWaitingForInput(boolean waiting) {
    waitsForInput = waiting;
  }

  @SuppressWarnings("ReturnValueIgnored") // Java exits either way.
  private static void stop(Thread worker, CountDownLatch ended) {
    if (ended.getCount() == 0 || waitsForInput) {
      return;
    }
    signalled = true;
    worker.interrupt();
    try {
      ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
