package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A call outlasted {@link TableOptions#withTimeout}. Nothing was written, but for the earlier steps
 * of a stepwise call. A write that was under way throws {@link OutcomeUnknownException} instead.
 */
public final class CallTimeoutException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public CallTimeoutException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
