package dev.dynaloom.processor.internal.model;

/**
 * How an item's versions are numbered.
 *
 * @param start the version of a value that is not stored yet
 * @param step what each write adds
 */
public record Versioning(long start, long step) {
  public static final Versioning FROM_ONE = new Versioning(0, 1);
}
