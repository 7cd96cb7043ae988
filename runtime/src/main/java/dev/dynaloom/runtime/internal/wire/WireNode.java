package dev.dynaloom.runtime.internal.wire;

/**
 * A value in a body, packed into a {@code long}: its type, its way of writing, the number of its
 * name, and a span. That is a scalar's text in the body, or a container's members among the nodes.
 */
final class WireNode {
  static final int S = 0;
  static final int N = 1;
  static final int B = 2;
  static final int M = 3;
  static final int L = 4;
  static final int SS = 5;
  static final int NS = 6;
  static final int BS = 7;
  static final int NULL = 8;
  static final int TRUE = 9;
  static final int FALSE = 10;

  private static final int WRITING_SHIFT = 4;
  private static final int NAME_SHIFT = 6;
  private static final int LENGTH_SHIFT = 20;
  private static final int START_SHIFT = 40;

  // What the fields can hold is below these.
  static final int MAX_NAMES = 1 << (LENGTH_SHIFT - NAME_SHIFT);
  static final int MAX_LENGTH = 1 << (START_SHIFT - LENGTH_SHIFT);
  static final int MAX_START = 1 << (Long.SIZE - START_SHIFT);

  private WireNode() {}

  static long of(int type, int writing, int name, int start, int length) {
    return (type | (writing << WRITING_SHIFT) | (name << NAME_SHIFT))
        | ((long) length << LENGTH_SHIFT)
        | ((long) start << START_SHIFT);
  }

  static int type(long node) {
    return (int) node & ((1 << WRITING_SHIFT) - 1);
  }

  /** One of the constants of {@link JsonString}. */
  static int writing(long node) {
    return ((int) node & ((1 << NAME_SHIFT) - 1)) >>> WRITING_SHIFT;
  }

  static int name(long node) {
    return ((int) node >>> NAME_SHIFT) & (MAX_NAMES - 1);
  }

  static int length(long node) {
    return (int) (node >>> LENGTH_SHIFT) & (MAX_LENGTH - 1);
  }

  static int start(long node) {
    return (int) (node >>> START_SHIFT);
  }
}
