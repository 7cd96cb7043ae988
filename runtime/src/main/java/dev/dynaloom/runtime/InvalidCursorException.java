package dev.dynaloom.runtime;

/**
 * A cursor is damaged, belongs to another query, or is not sealed as the table's are. Nothing was
 * sent.
 */
public final class InvalidCursorException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public InvalidCursorException(String message) {
    super(message);
  }
}
