package dev.dynaloom.runtime;

/**
 * The table, or the index that a query needs, does not exist in the client's account and region.
 */
public final class MissingTableException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public MissingTableException(String message, Throwable cause) {
    super(message, cause);
  }
}
