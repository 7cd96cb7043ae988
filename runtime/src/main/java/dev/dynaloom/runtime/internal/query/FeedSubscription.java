package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.internal.op.AsyncLoop;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One subscriber's run of a query. It fetches only when results are owed and none is at hand. */
final class FeedSubscription<T> implements Subscription {
  private final AsyncLoop loop;
  private final Feed feed;
  private final Function<Map<String, AttributeValue>, T> reader;
  private final AtomicLong demand = new AtomicLong();

  /** Counts calls of {@link #work}. The one that raises it from zero does the work of them all. */
  private final AtomicInteger calls = new AtomicInteger(1);

  private volatile @Nullable Subscriber<? super T> subscriber;
  private volatile @Nullable Throwable misuse;

  // Only the working call touches these.
  private final Deque<Map<String, AttributeValue>> held = new ArrayDeque<>();
  private @Nullable CompletableFuture<List<Map<String, AttributeValue>>> fetching;

  FeedSubscription(AsyncLoop loop, QuerySpec<T, ?> spec, Subscriber<? super T> subscriber) {
    this.loop = loop;
    this.feed = Feed.of(spec.selection());
    this.reader = spec.reader();
    this.subscriber = Objects.requireNonNull(subscriber, "subscriber");
  }

  /** Counts as the working call, so that no signal overlaps {@code onSubscribe}. */
  void start() {
    Objects.requireNonNull(subscriber).onSubscribe(this);
    workOff();
  }

  @Override
  public void request(long count) {
    if (count < 1) {
      misuse = new IllegalArgumentException("Rule 3.9: request at least 1, not " + count);
    } else {
      demand.accumulateAndGet(
          count, (owed, more) -> owed + more < 0 ? Long.MAX_VALUE : owed + more);
    }
    work();
  }

  @Override
  public void cancel() {
    subscriber = null;
    work();
  }

  private void work() {
    if (calls.getAndIncrement() == 0) {
      workOff();
    }
  }

  private void workOff() {
    int seen = 1;
    while (seen != 0) {
      boolean progressed = true;
      while (progressed) {
        progressed = step();
      }
      seen = calls.addAndGet(-seen);
    }
  }

  /** Returns false if there is nothing to do until a response or more demand comes. */
  @SuppressWarnings("FutureReturnValueIgnored") // The next step takes the outcome from fetching.
  private boolean step() {
    Subscriber<? super T> target = subscriber;
    if (target == null) {
      held.clear();
      if (fetching != null) {
        fetching.cancel(false);
      }
      return false;
    }
    Throwable broken = misuse;
    if (broken != null) {
      return fail(target, broken);
    }
    if (fetching != null) {
      return fetching.isDone() && receive(target, fetching);
    }
    if (held.isEmpty() && feed.isFinished()) {
      subscriber = null;
      target.onComplete();
      return false;
    }
    if (demand.get() == 0) {
      return false;
    }
    if (!held.isEmpty()) {
      return emit(target);
    }
    fetching = loop.run(feed.next());
    fetching.whenComplete((rows, failure) -> work());
    return true;
  }

  private boolean receive(
      Subscriber<? super T> target, CompletableFuture<List<Map<String, AttributeValue>>> response) {
    fetching = null;
    try {
      held.addAll(response.join());
      return true;
    } catch (CompletionException e) {
      return fail(target, Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException e) {
      return fail(target, e);
    }
  }

  private boolean emit(Subscriber<? super T> target) {
    try {
      T result = feed.resultOf(held.remove(), reader);
      if (result != null) {
        demand.decrementAndGet();
        target.onNext(result);
      }
      return true;
    } catch (RuntimeException e) {
      return fail(target, e);
    }
  }

  private boolean fail(Subscriber<? super T> target, Throwable cause) {
    subscriber = null;
    target.onError(cause);
    return true;
  }
}
