package dev.dynaloom.runtime;

/**
 * A table that is confined to one tenant was asked for something beyond it. Nothing was written.
 */
public final class CrossTenantException extends DynaloomException {
  private static final long serialVersionUID = 1;

  /** The message says what was refused. */
  public CrossTenantException(String message) {
    super(message);
  }
}
