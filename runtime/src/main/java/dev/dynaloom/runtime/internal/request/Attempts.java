package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.internal.op.Op;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/**
 * Counts the tries of one piece of work, ours and the SDK's, against the table's bound. For one
 * run, one step at a time.
 */
public final class Attempts {
  private final Requests requests;
  private final String name;
  private int sends;
  private int setbacks;
  private int resentBySdk;

  /** How many requests the SDK made of our last one. */
  private int lastRound = 1;

  public Attempts(Requests requests, String name) {
    this.requests = requests;
    this.name = name;
  }

  public String name() {
    return name;
  }

  public <Q extends DynamoDbRequest, R> Op<R> send(Api<Q, R> api, Q request) {
    lastRound = 1;
    return requests
        .sendOnce(name, api, request, sends++)
        .recover(
            failure -> {
              lastRound = Failures.sdkAttempts(failure);
              resentBySdk += lastRound - 1;
              throw failure;
            });
  }

  /** The SDK cannot be stopped within a round, so another as long as its last must still fit. */
  public boolean mayRetry() {
    return made() + lastRound <= requests.maxAttempts();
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

  /** An endpoint that cannot be reached is no contention: the SDK's own failure says more. */
  public RuntimeException gaveUp(@Nullable RuntimeException cause) {
    return cause != null && Unsent.isShownBy(cause) ? cause : requests.gaveUp(name, made(), cause);
  }

  private int made() {
    return 1 + setbacks + resentBySdk;
  }
}
