package dev.dynaloom.internal.key;

/** A value that cannot be part of a key, or a key that no value gives. */
public sealed class KeyException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public KeyException(String message) {
    super(message);
  }

  public KeyException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A key that is longer than DynamoDB allows. */
  public static final class TooLong extends KeyException {
    private static final long serialVersionUID = 1;

    public TooLong(String message) {
      super(message);
    }
  }
}
