package dev.dynaloom.runtime.internal.op;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hands the operations of an {@link Op.All} to workers, and gathers what they give. */
final class FanOut<T> {
  private final Op.All<T> all;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicReferenceArray<T> results;
  private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();

  FanOut(Op.All<T> all) {
    this.all = all;
    this.results = new AtomicReferenceArray<>(all.operations().size());
  }

  int workers() {
    return Math.min(all.parallelism(), all.operations().size());
  }

  /** Takes operations until none is left or one has failed. It never fails itself. */
  Op<Op.Nothing> worker() {
    return Op.defer(
        () -> {
          int index = next.getAndIncrement();
          if (index >= results.length() || failure.get() != null) {
            return Op.NOTHING;
          }
          return all.operations()
              .get(index)
              .then(
                  value -> {
                    results.set(index, value);
                    return worker();
                  },
                  cause -> {
                    failure.compareAndSet(null, cause);
                    return Op.NOTHING;
                  });
        });
  }

  /** Leaves the operations that no worker has taken. */
  void stop() {
    next.set(results.length());
  }

  /** Returns the results, or throws the first failure, once every worker has ended. */
  List<T> results() {
    RuntimeException cause = failure.get();
    if (cause != null) {
      throw cause;
    }
    return IntStream.range(0, results.length()).mapToObj(results::get).toList();
  }
}
