package dev.dynaloom.tracker.api;

/** What the forms accept. */
final class Rules {
  /** An id that can stand in a URL as it is. */
  static final String ID = "[a-z0-9][a-z0-9-]{0,39}";

  static final String ID_MESSAGE = "must be 1 to 40 of a-z, 0-9 and '-', and not begin with '-'";
  static final int LINE = 200;
  static final int TEXT = 10_000;

  private Rules() {}
}
