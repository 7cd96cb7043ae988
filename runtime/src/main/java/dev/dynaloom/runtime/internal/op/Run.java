package dev.dynaloom.runtime.internal.op;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One run of an operation: its pending continuations, which stand in for the call stack. */
final class Run<T> {
  private final Deque<Op.Then<?, ?>> pending = new ArrayDeque<>();
  private Op<?> current;
  private @Nullable RuntimeException failure;

  Run(Op<T> operation) {
    current = operation;
  }

  /** Runs up to the next call, wait or fan-out and returns it; returns null at the end. */
  @Nullable Op<?> nextEffect() {
    while (true) {
      if (failure == null && current instanceof Op.Then<?, ?> then) {
        pending.push(then);
        current = then.first();
      } else if (failure == null && !(current instanceof Op.Done)) {
        return current;
      } else if (pending.isEmpty()) {
        return null;
      } else {
        resume(pending.pop());
      }
    }
  }

  void succeed(Object value) {
    current = Op.done(value);
  }

  void fail(RuntimeException cause) {
    failure = cause;
  }

  /** Returns the result, or throws the failure, of a run that has ended. */
  @SuppressWarnings("unchecked") // The last value is the whole operation's.
  T result() {
    if (failure != null) {
      throw failure;
    }
    return ((Op.Done<T>) current).value();
  }

  @SuppressWarnings("unchecked") // The current value is that of then.first().
  private <S> void resume(Op.Then<S, ?> then) {
    RuntimeException cause = failure;
    try {
      if (cause == null) {
        current = then.onSuccess().apply(((Op.Done<S>) current).value());
      } else if (then.onFailure() != null) {
        failure = null;
        current = then.onFailure().apply(cause);
      }
    } catch (RuntimeException e) {
      failure = e;
    }
  }
}
