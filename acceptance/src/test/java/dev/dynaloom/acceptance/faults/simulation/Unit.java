package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Effects that must apply all together and at most once, with what the model said of them while
 * their call ran.
 */
final class Unit {
  private final List<Consumer<Reference>> effects;
  private final Set<Class<?>> refusalsSeen = new HashSet<>();
  private boolean wasNoOp;
  private int commits;

  Unit(List<Consumer<Reference>> effects) {
    this.effects = effects;
  }

  boolean isCommitted() {
    return commits > 0;
  }

  void observe(Reference model) {
    Reference.Verdict verdict = model.after(effects);
    refusalsSeen.addAll(verdict.refusals());
    wasNoOp |= verdict.refusals().isEmpty() && verdict.next().equals(model);
  }

  Reference commit(Reference model, Write write) {
    assertThat(commits++ == 0 || write.isPlainPut()).as("applied at most once").isTrue();
    Reference.Verdict verdict = model.after(effects);
    assertThat(verdict.refusals()).as("the rules that an applied write breaks").isEmpty();
    return verdict.next();
  }

  /** Checks that what the caller was told was true at some moment of the call. */
  void judge(RuntimeException failure) {
    if (failure == null) {
      assertThat(isCommitted() || wasNoOp).as("a call that succeeds is applied").isTrue();
    } else if (!(failure instanceof OutcomeUnknownException || failure instanceof Faults.Crash)) {
      assertThat(commits).as("writes of a call that failed with %s", failure).isZero();
      if (!(failure instanceof ContentionException)) {
        assertThat(refusalsSeen).as("the grounds for %s", failure).contains(failure.getClass());
      }
    }
  }
}
