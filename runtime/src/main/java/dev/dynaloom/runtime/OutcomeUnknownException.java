package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A write's answer was lost, and the table does not show whether it was applied. It was applied
 * whole or not at all. Read the value before repeating a change that must not happen twice.
 */
public final class OutcomeUnknownException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public OutcomeUnknownException(String message) {
    super(message);
  }

  public OutcomeUnknownException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
