package dev.dynaloom.internal.key;

/** How a value is written into a key. */
public enum Encoding {
  /** Readable, distinct and whole, but numbers sort as text: {@code User#42}. */
  NATURAL,
  /** As natural, and key order is value order provided that the separator follows. */
  SORTED,
  /** As it is stored, or by a format, for hand-made keys. It promises nothing. */
  RAW
}
