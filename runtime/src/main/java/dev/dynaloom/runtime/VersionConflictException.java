package dev.dynaloom.runtime;

/** The stored version is not the one that the write was based on. Nothing was written. */
public final class VersionConflictException extends ItemException {
  private static final long serialVersionUID = 1;

  public VersionConflictException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
