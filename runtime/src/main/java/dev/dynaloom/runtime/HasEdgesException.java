package dev.dynaloom.runtime;

/** A node cannot be deleted while enforced edges refer to it. Nothing was written. */
public final class HasEdgesException extends ItemException {
  private static final long serialVersionUID = 1;

  public HasEdgesException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
