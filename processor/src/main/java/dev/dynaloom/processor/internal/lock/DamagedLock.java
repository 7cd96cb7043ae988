package dev.dynaloom.processor.internal.lock;

/** Ends the reading of a lock that cannot be trusted. */
final class DamagedLock extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** From 1, or 0 if it is the whole file. */
  final int line;

  DamagedLock(int line, String reason) {
    super(reason);
    this.line = line;
  }
}
