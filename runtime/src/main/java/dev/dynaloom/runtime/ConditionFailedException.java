package dev.dynaloom.runtime;

/** The stored value does not meet the caller's condition. Nothing was written. */
public final class ConditionFailedException extends ItemException {
  private static final long serialVersionUID = 1;

  public ConditionFailedException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
