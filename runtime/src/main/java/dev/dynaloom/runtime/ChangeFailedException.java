package dev.dynaloom.runtime;

/** A stream record was not handled. Those before it in its batch were, and those after it not. */
public final class ChangeFailedException extends DynaloomException {
  private static final long serialVersionUID = 1;

  private final String sequenceNumber;

  public ChangeFailedException(String sequenceNumber, String message, Throwable cause) {
    super(message, cause);
    this.sequenceNumber = sequenceNumber;
  }

  /** The record from which its shard must be read again. */
  public String sequenceNumber() {
    return sequenceNumber;
  }
}
