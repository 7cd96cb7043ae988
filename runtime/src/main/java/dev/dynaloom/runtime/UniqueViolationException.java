package dev.dynaloom.runtime;

/** Another item holds the value of a unique field. Nothing was written. */
public final class UniqueViolationException extends ItemException {
  private static final long serialVersionUID = 1;

  private final String attribute;

  public UniqueViolationException(ItemKey<?> key, String attribute, String message) {
    super(key, message);
    this.attribute = attribute;
  }

  /** The stored name of the unique field, which is its Java name unless it was given another. */
  public String attribute() {
    return attribute;
  }
}
