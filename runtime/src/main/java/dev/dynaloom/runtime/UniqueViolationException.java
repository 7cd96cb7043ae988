package dev.dynaloom.runtime;

/** Another item holds the value of a unique field. Nothing was written. */
public final class UniqueViolationException extends ItemException {
  private static final long serialVersionUID = 1;

  private final String field;

  public UniqueViolationException(ItemKey<?> key, String field, String message) {
    super(key, message);
    this.field = field;
  }

  /** The Java name of the unique field. */
  public String field() {
    return field;
  }
}
