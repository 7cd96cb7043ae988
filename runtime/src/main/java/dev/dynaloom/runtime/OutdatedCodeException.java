package dev.dynaloom.runtime;

/**
 * Newer code wrote the item, under a rule that this code does not know and would break. Nothing was
 * written. Expect it during a deploy that adds such a rule, and repeat the call on the newer code.
 */
public final class OutdatedCodeException extends ItemException {
  private static final long serialVersionUID = 1;

  public OutdatedCodeException(ItemKey<?> key, String message) {
    super(key, message);
  }
}
