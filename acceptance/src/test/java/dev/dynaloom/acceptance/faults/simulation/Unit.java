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
  private final List<Answer> answers;
  private boolean wasNoOp;
  private int commits;

  Unit(List<Consumer<Reference>> effects) {
    this(effects, List.of());
  }

  Unit(List<Consumer<Reference>> effects, List<Answer> answers) {
    this.effects = effects;
    this.answers = answers;
  }

  boolean isCommitted() {
    return commits > 0;
  }

  void observe(Reference model) {
    Reference.Verdict verdict = model.after(effects);
    refusalsSeen.addAll(verdict.refusals());
    if (verdict.refusals().isEmpty() && verdict.next().equals(model)) {
      wasNoOp = true;
      answers.forEach(answer -> answer.wasNoOp(model));
    }
  }

  Reference commit(Reference model, Write write) {
    assertThat(commits++ == 0 || (write.isPlainPut() && answers.isEmpty()))
        .as("applied at most once")
        .isTrue();
    Reference.Verdict verdict = model.after(effects);
    assertThat(verdict.refusals()).as("the rules that an applied write breaks").isEmpty();
    answers.forEach(answer -> answer.applied(model, verdict.next()));
    return verdict.next();
  }

  /** Checks that what the caller was told was true at some moment of the call. */
  void judge(RuntimeException failure) {
    if (failure == null) {
      assertThat(isCommitted() || wasNoOp).as("a call that succeeds is applied").isTrue();
      answers.forEach(Answer::judge);
    } else if (!(failure instanceof OutcomeUnknownException || failure instanceof Faults.Crash)) {
      assertThat(commits).as("writes of a call that failed with %s", failure).isZero();
      if (!(failure instanceof ContentionException)) {
        assertThat(refusalsSeen).as("the grounds for %s", failure).contains(failure.getClass());
      }
    }
  }
}
