package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomException;
import java.util.LinkedHashSet;
import java.util.Set;

/** The exceptions that one call must or may end in. */
final class Refusals {
  private final Set<Class<?>> allowed = new LinkedHashSet<>();
  private boolean required;

  Refusals must(boolean when, Class<? extends DynaloomException> refusal) {
    required |= when;
    return may(when, refusal);
  }

  Refusals may(boolean when, Class<? extends DynaloomException> refusal) {
    if (when) {
      allowed.add(refusal);
    }
    return this;
  }

  boolean isCertain() {
    return required;
  }

  void checkAccepted() {
    assertThat(required).as("the call is refused with one of %s", allowed).isFalse();
  }

  void checkRefused(DynaloomException refusal) {
    if (!allowed.contains(refusal.getClass())) {
      throw new AssertionError("The call may be refused only with " + allowed, refusal);
    }
  }
}
