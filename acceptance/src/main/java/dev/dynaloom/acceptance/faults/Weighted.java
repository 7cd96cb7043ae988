package dev.dynaloom.acceptance.faults;

/** An edge with a number of its own, by which a test tells its states apart. */
public interface Weighted {
  long weight();
}
