package dev.dynaloom.internal.key;

/** A value that cannot be part of a key, or a key that no value gives. */
public final class KeyException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public KeyException(String message) {
    super(message);
  }

  public KeyException(String message, Throwable cause) {
    super(message, cause);
  }
}
