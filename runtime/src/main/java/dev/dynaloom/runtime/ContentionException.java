package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Conflicts or throttling outlasted the retries. Nothing was written, but for the earlier steps of
 * a stepwise call, so the call can be repeated.
 */
public final class ContentionException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public ContentionException(String message) {
    super(message);
  }

  public ContentionException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
