package dev.dynaloom.internal;

/** These are constants, so each jar that names one holds its own copy, whichever core it meets. */
public final class Release {
  /** The project's version. A test holds it to the pom's. */
  public static final String VERSION = "0.2.0";

  /** The one release whose runtime does not state its version. */
  public static final String FIRST = "0.1.0";

  private Release() {}
}
