package dev.dynaloom.cli.internal.shell;

import dev.dynaloom.runtime.TableJobProgress;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongSupplier;

/**
 * Shows a job's steps, and its counts: as a bar on a terminal, and as a line now and then
 * elsewhere.
 */
public final class ProgressDisplay implements Consumer<TableJobProgress> {
  private static final int BAR = 20;
  private static final int SHUTTLE = 3;
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long LINE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final Terminal terminal;
  private final DoubleUnaryOperator share;
  private final LongSupplier nanos;
  private String step = "";
  private long seenBeforeStep;
  private long begun;
  private long shown;
  private int frames;

  /**
   * Takes what share of a step is done after so many rows of it; NaN or infinity if that is not
   * known.
   */
  public ProgressDisplay(Terminal terminal, DoubleUnaryOperator share) {
    this(terminal, share, System::nanoTime);
  }

  ProgressDisplay(Terminal terminal, DoubleUnaryOperator share, LongSupplier nanos) {
    this.terminal = terminal;
    this.share = share;
    this.nanos = nanos;
  }

  @Override
  public synchronized void accept(TableJobProgress progress) {
    long now = nanos.getAsLong();
    if (!progress.step().equals(step)) {
      step = progress.step();
      seenBeforeStep = progress.seen();
      begun = now;
      shown = now;
      terminal.say(step);
      if (terminal.canRedraw()) {
        show(progress, now);
      }
    } else if (now - shown >= (terminal.canRedraw() ? REDRAW_NANOS : LINE_NANOS)) {
      show(progress, now);
    }
  }

  private void show(TableJobProgress progress, long now) {
    shown = now;
    long rows = progress.seen() - seenBeforeStep;
    // A table's count of rows can be six hours old, and a step may scan more than once.
    double done = share.applyAsDouble((double) rows);
    boolean isKnown = done <= 1;
    String counts =
        String.format(
            Locale.ROOT,
            "%s%,d seen, %,d changed, %,.0f/s",
            isKnown ? (int) (done * 100) + "%, " : "",
            progress.seen(),
            progress.changed(),
            rows * 1e9 / Math.max(1, now - begun));
    if (terminal.canRedraw()) {
      terminal.showStatus("[" + (isKnown ? filled(done) : shuttle()) + "] " + counts);
    } else {
      terminal.say("  " + counts);
    }
  }

  private static String filled(double done) {
    int cells = (int) (done * BAR);
    return "#".repeat(cells) + "-".repeat(BAR - cells);
  }

  private String shuttle() {
    int room = BAR - SHUTTLE;
    int at = room - Math.abs(frames++ % (2 * room) - room);
    return "-".repeat(at) + "#".repeat(SHUTTLE) + "-".repeat(room - at);
  }
}
