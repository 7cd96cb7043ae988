package dev.dynaloom.runtime.internal.wire;

/** A body is not as DynamoDB writes one. The SDK then reads it, and decides whether it is wrong. */
final class UnusualBody extends Exception {
  private static final long serialVersionUID = 1;

  UnusualBody(int position) {
    super("at byte " + position, null, false, false);
  }
}
