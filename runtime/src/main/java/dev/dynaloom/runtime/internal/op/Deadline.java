package dev.dynaloom.runtime.internal.op;

import dev.dynaloom.runtime.CallTimeoutException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** When a call must end, by the JVM's own timer: the table's clock may be set to any time. */
public final class Deadline {
  private static final Deadline NONE = new Deadline(Long.MAX_VALUE);

  private final long start = System.nanoTime();
  private final long nanos;

  private Deadline(long nanos) {
    this.nanos = nanos;
  }

  /** Null stands for no timeout. */
  public static Deadline after(@Nullable Duration timeout) {
    return timeout == null ? NONE : new Deadline(TimeUnit.NANOSECONDS.convert(timeout));
  }

  public boolean isSet() {
    return nanos != Long.MAX_VALUE;
  }

  /** Rounded up to the SDK's milliseconds, so that the deadline has passed when it gives up. */
  public Duration left() {
    return Duration.ofMillis(TimeUnit.NANOSECONDS.toMillis(nanosLeft()) + 1);
  }

  public CallTimeoutException passed(@Nullable Throwable cause) {
    return new CallTimeoutException(
        "The call outlasted its timeout of " + TimeUnit.NANOSECONDS.toMillis(nanos) + " ms", cause);
  }

  void check() {
    if (isSet() && nanosLeft() == 0) {
      throw passed(null);
    }
  }

  /** The nanoseconds to wait: the whole duration, or up to the deadline. */
  long shorten(Duration wait) {
    return Math.min(wait.toNanos(), nanosLeft());
  }

  private long nanosLeft() {
    return Math.max(0, nanos - (System.nanoTime() - start));
  }
}
