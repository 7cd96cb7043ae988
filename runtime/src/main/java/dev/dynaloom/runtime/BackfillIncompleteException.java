package dev.dynaloom.runtime;

/** A pattern was added to stored data, and would give only part of its answer until a migration. */
public final class BackfillIncompleteException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public BackfillIncompleteException(String message) {
    super(message);
  }
}
