package dev.dynaloom.runtime;

/**
 * A value that the operation needs does not exist: the one to change, or a node to link. Nothing
 * was written.
 */
public final class NotFoundException extends ItemException {
  private static final long serialVersionUID = 1;

  public NotFoundException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
