package dev.dynaloom.runtime;

import org.jspecify.annotations.Nullable;

/** A failure that Dynaloom detected. The SDK's own, such as a denied request, pass unchanged. */
public class DynaloomException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public DynaloomException(String message) {
    super(message);
  }

  public DynaloomException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
