package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A key, a number, an item or a transaction passes one of DynamoDB's limits. It was not written.
 */
public final class TooLargeException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public TooLargeException(String message) {
    super(message);
  }

  public TooLargeException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
