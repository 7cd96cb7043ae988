package dev.dynaloom.runtime;

/** A poller cannot go on from its checkpoint, since the stream has dropped records after it. */
public final class RecordsLostException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public RecordsLostException(String message) {
    super(message);
  }
}
