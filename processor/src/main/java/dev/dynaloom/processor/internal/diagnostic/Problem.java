package dev.dynaloom.processor.internal.diagnostic;

/**
 * A kind of mistake. Each stage lists its own in an enum, and explains each under a heading that
 * starts with its code in {@code docs/diagnostics/<stage>.md}.
 */
public interface Problem {
  /**
   * A problem as plain data.
   *
   * @param code such as {@code DL101}. It never changes its meaning
   * @param text what was found and what to do about it, as a {@link String#format} template. It
   *     names no build tool: {@link Remedies} has placeholders for that
   */
  record Definition(String code, Severity severity, String text) {}

  Definition definition();

  default String code() {
    return definition().code();
  }

  default Severity severity() {
    return definition().severity();
  }

  default String text() {
    return definition().text();
  }
}
