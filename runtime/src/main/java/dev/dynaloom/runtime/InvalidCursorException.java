package dev.dynaloom.runtime;

/** A cursor is damaged, or belongs to another query. Nothing was sent. */
public final class InvalidCursorException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public InvalidCursorException(String message) {
    super(message);
  }
}
