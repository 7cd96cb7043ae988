package dev.dynaloom.runtime;

/** A create or a link found its key taken. Nothing was written. */
public final class AlreadyExistsException extends ItemException {
  private static final long serialVersionUID = 1;

  public AlreadyExistsException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
