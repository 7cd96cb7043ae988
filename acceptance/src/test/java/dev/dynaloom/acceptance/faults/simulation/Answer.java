package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** What one action gave its caller, to be held to the model at the moment that it was applied. */
final class Answer {
  private final BiFunction<Reference, Reference, Object> expected;
  private final Set<Object> possible = new HashSet<>();
  private boolean isApplied;
  private Supplier<?> given;

  /** The function takes the model before and after the write. */
  Answer(BiFunction<Reference, Reference, Object> expected) {
    this.expected = expected;
  }

  void give(Object value) {
    given = () -> value;
  }

  /** For an answer that is there only once its transaction has ended. */
  void promise(Supplier<?> value) {
    given = value;
  }

  /** A call that would change nothing may have ended at any such moment. */
  void wasNoOp(Reference model) {
    if (!isApplied) {
      possible.add(expected.apply(model, model));
    }
  }

  void applied(Reference before, Reference after) {
    isApplied = true;
    possible.clear();
    possible.add(expected.apply(before, after));
  }

  void judge() {
    if (given != null) {
      assertThat(possible).as("what the call may return").contains((Object) given.get());
    }
  }
}
