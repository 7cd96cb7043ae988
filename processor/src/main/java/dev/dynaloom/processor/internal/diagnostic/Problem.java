package dev.dynaloom.processor.internal.diagnostic;

/**
 * A kind of mistake. Each stage lists its own in an enum, and explains each under a heading that
 * starts with its code in {@code docs/diagnostics/<stage>.md}.
 */
public interface Problem {
  /** The code, such as {@code DL101}. It never changes its meaning. */
  String code();

  Severity severity();

  /**
   * What was found and what to do about it, as a {@link String#format} template. It names no build
   * tool: {@link Remedies} has placeholders for that.
   */
  String text();
}
