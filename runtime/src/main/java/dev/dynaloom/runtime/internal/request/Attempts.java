package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.internal.op.Op;
import org.jspecify.annotations.Nullable;

/**
 * Counts the tries of one piece of work against the table's bound. For one run, one step at a time.
 */
public final class Attempts {
  private final Requests requests;
  private final String name;
  private int sends;
  private int setbacks;

  public Attempts(Requests requests, String name) {
    this.requests = requests;
    this.name = name;
  }

  public String name() {
    return name;
  }

  public <Q, R> Op<R> send(Api<Q, R> api, Q request) {
    return requests.sendOnce(name, api, request, sends++);
  }

  public boolean mayRetry() {
    return requests.mayRetry(setbacks);
  }

  public Op<Op.Nothing> backOff() {
    return requests.backOff(setbacks++);
  }

  /** Waits before another try, or gives up. */
  public Op<Op.Nothing> backOffOrGiveUp(@Nullable RuntimeException cause) {
    if (!mayRetry()) {
      throw gaveUp(cause);
    }
    return backOff();
  }

  public ContentionException gaveUp(@Nullable RuntimeException cause) {
    return requests.gaveUp(name, cause);
  }
}
