package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A key, an item, a transaction or a read would pass a limit, DynamoDB's or the caller's. Nothing
 * was written.
 */
public final class LimitExceededException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public LimitExceededException(String message) {
    super(message);
  }

  public LimitExceededException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
