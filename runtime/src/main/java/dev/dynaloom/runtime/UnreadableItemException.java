package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A stored row does not fit its type. The message names its key, the attribute and what was
 * expected.
 */
public final class UnreadableItemException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public UnreadableItemException(String message) {
    super(message);
  }

  public UnreadableItemException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
