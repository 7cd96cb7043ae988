package dev.dynaloom.runtime;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Part of a bulk read or write was not done. The rest was. */
public final class BatchException extends DynaloomException {
  private static final long serialVersionUID = 1;
  private static final int KEYS_IN_MESSAGE = 5;

  private final transient Map<ItemKey<?>, RuntimeException> failures;

  /** Takes at least one failure. */
  public BatchException(Map<? extends ItemKey<?>, ? extends RuntimeException> failures) {
    super(describe(failures), failures.values().iterator().next());
    this.failures = Collections.unmodifiableMap(new LinkedHashMap<>(failures));
  }

  /** Each key that is left, with the reason. */
  public Map<ItemKey<?>, RuntimeException> failures() {
    return failures;
  }

  private static String describe(Map<? extends ItemKey<?>, ? extends RuntimeException> failures) {
    return failures.entrySet().stream()
        .limit(KEYS_IN_MESSAGE)
        .map(failure -> "\n  " + failure.getKey() + ": " + failure.getValue().getMessage())
        .collect(
            Collectors.joining(
                "",
                failures.size() + " left undone:",
                failures.size() > KEYS_IN_MESSAGE ? "\n  and more: see failures()" : ""));
  }
}
