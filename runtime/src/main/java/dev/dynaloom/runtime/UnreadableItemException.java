package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A stored row does not fit its type. The message names its key, the attribute and what was
 * expected.
 */
public final class UnreadableItemException extends DynaloomException {
  private static final long serialVersionUID = 1;

  private final boolean written;

  public UnreadableItemException(String message) {
    this(message, null);
  }

  public UnreadableItemException(String message, @Nullable Throwable cause) {
    this(message, cause, false);
  }

  public UnreadableItemException(String message, @Nullable Throwable cause, boolean written) {
    super(message, cause);
    this.written = written;
  }

  /**
   * Whether the call was a write that succeeded, and only its result cannot be read. Repeating such
   * a call would apply it twice.
   */
  public boolean wasWritten() {
    return written;
  }
}
