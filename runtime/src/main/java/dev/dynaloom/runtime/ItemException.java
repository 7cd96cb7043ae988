package dev.dynaloom.runtime;

/** A write broke a rule about one entity or edge. */
public abstract class ItemException extends DynaloomException {
  private static final long serialVersionUID = 1;

  private final transient ItemKey<?> key;

  ItemException(ItemKey<?> key, String message) {
    super(message);
    this.key = key;
  }

  /** The key of the value at fault, which tells the actions of a transaction apart. */
  public ItemKey<?> key() {
    return key;
  }
}
